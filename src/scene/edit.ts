import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { withoutPadding, type Path } from './json.ts';
import { inline } from './write.ts';

// jsonc-parser's own `modify` either spreads every vector over five lines or writes no spaces at all.

const endOf = (node: Node): number => node.offset + node.length;

function spliced(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}

function without(text: string, value: Node): string {
  const node = value.parent?.type === 'property' ? value.parent : value;
  const { children: all = [], offset, length } = node.parent!;
  const [before, after] = [all[all.indexOf(node) - 1], all[all.indexOf(node) + 1]];
  if (after) return spliced(text, node.offset, after.offset, '');
  return before ? spliced(text, endOf(before), endOf(node), '') : spliced(text, offset + 1, offset + length - 1, '');
}

/** Adds an entry after the last, on a line of its own if that has one. */
function withEntry(text: string, parent: Node, entry: string): string {
  const last = parent.children?.at(-1);
  if (!last)
    return spliced(
      text,
      parent.offset + 1,
      parent.offset + 1,
      parent.type === 'object' ? ` ${entry} ` : `\n    ${entry}\n  `,
    );
  const lineStart = text.lastIndexOf('\n', last.offset);
  const space = lineStart > parent.offset ? `\n${/^[ \t]*/.exec(text.slice(lineStart + 1, last.offset))![0]}` : ' ';
  return spliced(text, endOf(last), endOf(last), `,${space}${entry}`);
}

/**
 * Sets one field of well-formed JSON, or with undefined removes it. The rest keeps its layout and its comments.
 * An index past the end of a list adds to it.
 */
export function withField(text: string, path: Path, value: unknown): string {
  const root = parseTree(withoutPadding(text), [], { allowTrailingComma: true })!;
  const node = findNodeAtLocation(root, [...path]);
  if (node) return value === undefined ? without(text, node) : spliced(text, node.offset, endOf(node), inline(value));
  if (value === undefined) return text;

  const [above, key] = [path.slice(0, -1), path.at(-1)!];
  const parent = findNodeAtLocation(root, [...above]);
  if (!parent) return withField(text, above, typeof key === 'number' ? [value] : { [key]: value });
  return withEntry(text, parent, typeof key === 'number' ? inline(value) : `${JSON.stringify(key)}: ${inline(value)}`);
}
