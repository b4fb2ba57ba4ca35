import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { InputError } from './input-error.ts';

export type Path = (string | number)[];

export interface JsonDocument {
  value: unknown;
  /** The line on which a field stands, or on which its nearest existing parent starts. */
  lineOf: (path: Path) => number;
  has: (path: Path) => boolean;
}

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a field name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'expected the file to end',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing',
};

/** The first field that is written twice in one object, where it is unclear which was meant. */
function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    if (key) seen.add(key.value);
    const deeper = repeatedKey(child);
    if (deeper) return deeper;
  }
  return undefined;
}

function explain(text: string, { error, offset, length }: ParseError): string {
  const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 30)));
  return (
    SYNTAX_ERRORS[printParseErrorCode(error)] ??
    `${found} is not JSON. Put names in straight double quotes, and write numbers like 0.5 or -2`
  );
}

function readTree(text: string, errors: ParseError[]): { root: Node | undefined; repeated: Node | undefined } {
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    return { root, repeated: root && repeatedKey(root) };
  } catch (error) {
    throw error instanceof RangeError ? new InputError('the brackets are nested too deeply') : error;
  }
}

/** Reads JSON as people type it, with comments and trailing commas. */
export function parseJson(text: string): JsonDocument {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  const { root, repeated } = readTree(text, errors);

  if (errors[0]) throw new InputError(`line ${lineAt(errors[0].offset)}: ${explain(text, errors[0])}`);
  if (!root) throw new InputError('the file is empty');
  if (repeated)
    throw new InputError(`line ${lineAt(repeated.offset)}: ${JSON.stringify(repeated.value)} is given twice`);

  const lineOf = (path: Path): number => {
    const node = findNodeAtLocation(root, [...path]);
    return node ? lineAt(node.offset) : lineOf(path.slice(0, -1));
  };
  return { value: getNodeValue(root), lineOf, has: (path) => findNodeAtLocation(root, [...path]) !== undefined };
}
