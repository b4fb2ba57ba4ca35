/** Some TypeScript by the reader, which stands in for some of the tracer's functions. */
export interface ReaderCode {
  /** The listing or exercise that it belongs to. */
  id: string;
  /** The functions that it must define. */
  names: string[];
  text: string;
}

type Cause =
  /** `text` is the engine's or the parser's own, or whatever the code threw. */
  | { kind: 'thrown'; text: string }
  | { kind: 'missing-function'; name: string }
  | { kind: 'vector-arithmetic' | 'endless' | 'no-worker' };

/** Something wrong with a reader's code. */
export type Problem = Cause & {
  /** Both are absent where no one line can be blamed. */
  id?: string;
  line?: number;
};
