/**
 * A stage with a table for its `this`. The build writes it out as one function, with all that it calls, where this
 * stands as `const name = fuse(stage, TABLE)` at the top of a file, and the table is a frozen literal.
 */
export function fuse<Values extends unknown[], Result>(
  stage: (this: never, ...values: Values) => Result,
  table: object,
): (...values: Values) => Result {
  'use fused';
  return stage.bind(table as never);
}
