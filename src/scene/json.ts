import { printParseErrorCode, visit, type JSONPath, type JSONVisitor, type ParseErrorCode } from 'jsonc-parser';
import { JsonError, type JsonProblem, type SyntaxId } from './json-problems.ts';

export type Path = (string | number)[];

export interface JsonDocument {
  value: unknown;
  /** The line on which a field stands, or on which its nearest existing parent starts. */
  lineOf: (path: Path) => number;
  has: (path: Path) => boolean;
}

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, SyntaxId>> = {
  PropertyNameExpected: 'json-name-expected',
  ValueExpected: 'json-value-expected',
  ColonExpected: 'json-colon-expected',
  CommaExpected: 'json-comma-expected',
  CloseBraceExpected: 'json-brace-expected',
  CloseBracketExpected: 'json-bracket-expected',
  EndOfFileExpected: 'json-end-expected',
  UnexpectedEndOfComment: 'json-open-comment',
  UnexpectedEndOfString: 'json-open-string',
};

const STRING = /".*?(?:(?<!\\)(?:\\\\)*"|$)/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/;
const PADDING = /(?<![ \t])[ \t]{256}[ \t]*/;
const ANY_OF_THEM = new RegExp(`${STRING.source}|${COMMENT.source}|(${PADDING.source})`, 'gm');

/** Turns each long run of blanks into a comment as long. The parser would take 40 bytes for every blank. */
export function withoutPadding(text: string): string {
  if (!PADDING.test(text)) return text;
  return text.replace(ANY_OF_THEM, (whole, padding?: string) => (padding ? ` /*${padding.slice(5)}*/` : whole));
}

function syntaxProblem(error: ParseErrorCode, found: string, line: number): JsonProblem {
  const id = SYNTAX_ERRORS[printParseErrorCode(error)];
  return id ? { id, line } : { id: 'json-bad-token', line, token: JSON.stringify(found.slice(0, 30)) };
}

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
/** No scene needs a tenth of this. */
const DEEPEST = 100;

/** Builds the value as the text goes by. A syntax tree of a large scene would take ten times the memory. */
function valueOf(text: string): unknown {
  const open: { names: Set<string>; values: unknown[] }[] = [];
  const begin = (): void => {
    if (open.push({ names: new Set(), values: [] }) > DEEPEST) throw new JsonError({ id: 'json-too-deep' });
  };
  const add = (value: unknown): void => void open.at(-1)!.values.push(value);

  begin();
  const builder: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onLiteralValue: add,
    onObjectProperty(name, _offset, _length, line) {
      const { names } = open.at(-1)!;
      if (names.has(name))
        throw new JsonError({ id: 'json-repeated-name', line: line + 1, name: JSON.stringify(name) });
      names.add(name);
    },
    onObjectEnd() {
      const { names, values } = open.pop()!;
      add(Object.fromEntries([...names].map((name, at) => [name, values[at]])));
    },
    // A copy has no room to spare.
    onArrayEnd: () => add(open.pop()!.values.slice()),
    onError(error, offset, length, line) {
      throw new JsonError(syntaxProblem(error, text.slice(offset, offset + length), line + 1));
    },
  };
  visit(text, builder, OPTIONS);
  const [value] = open[0]!.values;
  if (value === undefined) throw new JsonError({ id: 'json-empty' });
  return value;
}

function lineOf(text: string, path: Path): number {
  let found = 0;
  const enter = (_offset: number, _length: number, line: number, _column: number, pathTo: () => JSONPath): boolean => {
    const onTheWay = pathTo().every((key, at) => key === path[at]);
    if (onTheWay) found = line + 1;
    return onTheWay;
  };
  // A part that `enter` turns down is skipped up to its end, which is noticed only if someone listens for it.
  const leave = (): void => undefined;
  const finder: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue: (_, ...place) => void enter(...place),
  };
  visit(text, finder, OPTIONS);
  return found;
}

function has(value: unknown, [key, ...rest]: Path): boolean {
  if (key === undefined) return true;
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key) && has(value[key as never], rest);
}

/** Reads JSON as people type it, with comments and trailing commas. */
export function parseJson(written: string): JsonDocument {
  const text = withoutPadding(written);
  const value = valueOf(text);
  return { value, lineOf: (path) => lineOf(text, path), has: (path) => has(value, path) };
}
