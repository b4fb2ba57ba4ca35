import type { AnyNode, CallExpression, FunctionDeclaration } from 'acorn';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { Bundle, type Table } from './bundle.ts';
import { Inliner } from './inliner.ts';

// Stages are small, and hand each other vectors in memory. That is how a book wants them, and far slower than one long
// function that keeps every number in a variable. So the build writes that function, by inlining and scalar replacement.

/** The first statement of the function that asks for this. */
const DIRECTIVE = 'use fused';

/** Each function in these tables is also rewritten where it stands, with all written out but its calls through `this`. */
const STAGES = ['WHITTED_STAGES', 'PATH'];

interface Request {
  name: string;
  call: CallExpression;
  source: FunctionDeclaration;
  table: Table;
}

function nameOf(node: AnyNode | undefined): string {
  return node?.type === 'Identifier' ? node.name : '';
}

/** Each top-level `const name = fuse(stage, TABLE)` whose stage and table are certain. */
function requestsIn(bundle: Bundle): Request[] {
  return bundle.program.body
    .map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) => (node?.type === 'VariableDeclaration' && node.kind === 'const' ? node.declarations : []))
    .flatMap(({ id, init: call }) => {
      if (call?.type !== 'CallExpression' || id.type !== 'Identifier') return [];
      const first = bundle.function(nameOf(call.callee))?.body.body[0];
      if (first?.type !== 'ExpressionStatement' || first.directive !== DIRECTIVE) return [];
      const [source, table] = [bundle.function(nameOf(call.arguments[0])), bundle.table(nameOf(call.arguments[1]))];
      return source && table ? [{ name: id.name, call, source, table }] : [];
    });
}

export interface Fused {
  code: string;
  /** The functions that are called where they could not be written out. */
  called: string[];
}

export function fuseStages(text: string): Fused {
  const [bundle, code] = [new Bundle(text), new MagicString(text)];
  const requests = requestsIn(bundle);
  const inliner = new Inliner(
    bundle,
    (source, table) => requests.find((each) => each.source === source && each.table.name === table.name)?.name,
  );
  for (const { call, source, table } of requests) {
    const written = inliner.write(source, table);
    if (written) code.overwrite(call.start, call.end, `function ${written}`);
  }
  for (const source of new Set(STAGES.flatMap((name) => [...(bundle.table(name)?.functions.values() ?? [])]))) {
    const written = source && inliner.write(source);
    if (written) code.overwrite(source.id.end, source.end, written);
  }
  return { code: code.toString(), called: Array.from(inliner.unsupported, ({ id }) => id.name) };
}

export const fusePlugin: Plugin = {
  name: 'raybook-fuse',
  renderChunk: (source) => (source.includes(DIRECTIVE) ? { code: fuseStages(source).code, map: null } : null),
};
