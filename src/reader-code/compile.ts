import { parse } from 'acorn';
import { transform } from 'sucrase';
import type { Problem, ReaderCode } from '../jobs/reader-code.ts';
import { SCOPE, type AnyFunction } from './scope.ts';
import { refuseVectorArithmetic, VectorArithmeticError } from './vector-arithmetic.ts';

/** The latest text under each id. */
const texts = new Map<string | undefined, string>();

refuseVectorArithmetic((error) => {
  const { id, line = 0 } = problemOf(error);
  // WebKit names no line of code that was evaluated.
  return texts.get(id)?.split('\n')[line - 1] ?? [...texts.values()].join('\n');
});

class CodeError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.kind);
    this.problem = problem;
  }
}

/** Strips the types, and keeps every line where it was. */
function toJavaScript({ id, text }: ReaderCode): string {
  try {
    const { code } = transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true });
    // The engine finds faults that sucrase lets through, such as a name declared twice, but will not say where.
    parse(code, { ecmaVersion: 'latest' });
    return code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new CodeError({ kind: 'thrown', text: String(new SyntaxError(reason)), id, line: loc?.line ?? 1 });
  }
}

/** The functions that some code defines. Throws what `problemOf` can explain. */
export function compile(code: ReaderCode): Record<string, AnyFunction> {
  const { id, names } = code;
  texts.set(id, code.text);
  // The originals are left out, so that a missing function is noticed.
  const given = Object.keys(SCOPE).filter((name) => !names.includes(name));
  const found = names.map((name) => `${name}: typeof ${name} === 'function' ? ${name} : undefined`);
  const source =
    `'use strict'; (({ ${given.join()} }, exports, require) => { { ${toJavaScript(code)}\n` +
    `;return { ${found.join()} }; } })\n//# sourceURL=by-reader/${encodeURIComponent(id)}`;
  const run = (0, eval)(source) as (...values: unknown[]) => Record<string, AnyFunction | undefined>;
  const functions = run(SCOPE, {}, () => SCOPE);
  const missing = names.find((name) => !functions[name]);
  if (missing) throw new CodeError({ kind: 'missing-function', name: missing, id });
  return functions as Record<string, AnyFunction>;
}

/** Describes anything thrown, with the innermost line of reader code that was running. */
export function problemOf(error: unknown): Problem {
  if (error instanceof CodeError) return error.problem;
  // No folder may share this name, or its own frames would match.
  const [, id, line] = /by-reader\/([^:\s]+):(\d+)/.exec((error instanceof Error && error.stack) || '') ?? [];
  const place = id ? { id: decodeURIComponent(id), line: Number(line) } : {};
  return error instanceof VectorArithmeticError
    ? { kind: 'vector-arithmetic', ...place }
    : { kind: 'thrown', text: String(error), ...place };
}
