import type { FunctionDeclaration } from 'acorn';
import type { Bundle } from './bundle.ts';
import type { Output, Value } from './output.ts';
import type { Scope } from './scope.ts';

/** What is wanted of an expression: its value, only whether that is truthy, or nothing. */
export type Use = 'value' | 'test' | 'none';

/** One call, while it is being written out. */
export interface Frame {
  bundle: Bundle;
  out: Output;
  /** The places of the calls that lead here. */
  path: string;
  self: Value;
  scope: Scope;
  /** The names that its function assigns to. */
  assigned: Set<string>;
  /** Writes out a call from here, if it can. The arguments are stable. */
  inline: (callee: FunctionDeclaration, self: Value, given: Value[], use: Use, at: number) => Value | undefined;
  /** Writes a `return`. `value` works out what it returns. */
  exit: (value: (use: Use) => Value) => void;
}
