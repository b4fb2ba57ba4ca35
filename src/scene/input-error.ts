/** What is wrong, as plain data that can pass between threads. Each kind adds the values that its sentence needs. */
export interface Problem {
  id: string;
  /** Counted from 1. */
  line?: number;
}

/** A fault in what the user supplied. Each reader has a subclass, and a `wording` module that puts it into words. */
export class InputError<Kind extends Problem = Problem> extends Error {
  readonly problems: Kind[];

  constructor(...problems: Kind[]) {
    super(JSON.stringify(problems));
    this.problems = problems;
  }
}
