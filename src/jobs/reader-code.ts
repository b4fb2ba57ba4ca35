/** Some TypeScript by the reader, which stands in for some of the tracer's functions. */
export interface ReaderCode {
  /** The listing or exercise that it belongs to. */
  id: string;
  /** The functions that it must define. */
  names: string[];
  text: string;
}

/** Something wrong with a reader's code. */
export interface Problem {
  message: string;
  /** Both are absent where no one line can be blamed. */
  id?: string;
  line?: number;
}
