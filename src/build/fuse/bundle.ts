import { parse, type AnyNode, type FunctionDeclaration, type Program } from 'acorn';
import { assignedIn } from './syntax.ts';

/** A frozen object of the bundle's, with those of its entries that are known to be functions of the bundle's. */
export interface Table {
  name: string;
  functions: Map<string, FunctionDeclaration | undefined>;
}

/** What is certain about the top level of a bundle. */
export class Bundle {
  readonly source: string;
  readonly program: Program;
  readonly #functions = new Map<string, FunctionDeclaration>();
  readonly #constants = new Map<string, AnyNode | null | undefined>();

  constructor(source: string) {
    this.source = source;
    this.program = parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
    const assigned = assignedIn(this.program);
    for (const statement of this.program.body) {
      const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      if (node?.type === 'FunctionDeclaration' && !assigned.has(node.id.name)) this.#functions.set(node.id.name, node);
      if (node?.type !== 'VariableDeclaration' || node.kind !== 'const') continue;
      for (const { id, init } of node.declarations) if (id.type === 'Identifier') this.#constants.set(id.name, init);
    }
  }

  /** The function that a top-level name always stands for. */
  function(name: string): FunctionDeclaration | undefined {
    return this.#functions.get(name);
  }

  /** Whether a top-level name always has the same value. */
  isConstant(name: string): boolean {
    return this.#constants.has(name) || this.#functions.has(name);
  }

  /** The table that a top-level name stands for, if it is written as `Object.freeze({ a, b: c, ...OTHER })`. */
  table(name: string): Table | undefined {
    const call = this.#constants.get(name);
    if (call?.type !== 'CallExpression' || this.source.slice(call.callee.start, call.callee.end) !== 'Object.freeze')
      return undefined;
    const [literal] = call.arguments;
    if (literal?.type !== 'ObjectExpression') return undefined;

    const functions: Table['functions'] = new Map();
    for (const entry of literal.properties) {
      if (entry.type === 'SpreadElement') {
        const other = entry.argument.type === 'Identifier' ? this.table(entry.argument.name) : undefined;
        if (!other) return undefined;
        other.functions.forEach((each, key) => functions.set(key, each));
      } else {
        if (entry.computed || entry.key.type !== 'Identifier') return undefined;
        functions.set(entry.key.name, entry.value.type === 'Identifier' ? this.function(entry.value.name) : undefined);
      }
    }
    return { name, functions };
  }
}
