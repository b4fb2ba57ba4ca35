import type { AnyNode } from 'acorn';
import { Unsupported, type Value } from './output.ts';
import { namesIn } from './syntax.ts';

interface Binding {
  /** Absent until its declaration has been reached. */
  value?: Value;
  constant: boolean;
}

/** What the names of one block stand for. */
export class Scope {
  readonly #outer: Scope | undefined;
  readonly #bindings = new Map<string, Binding>();

  /** The `let` and `const` among the statements hide outer names from the start of the block. */
  constructor(outer?: Scope, statements: AnyNode[] = []) {
    this.#outer = outer;
    for (const node of statements) {
      if (node.type !== 'VariableDeclaration' || node.kind === 'var') continue;
      for (const name of namesIn(node)) this.#bindings.set(name, { constant: node.kind === 'const' });
    }
  }

  reserve(name: string): void {
    this.#bindings.set(name, { constant: false });
  }

  define(name: string, value: Value): void {
    this.#bindings.set(name, { constant: this.#bindings.get(name)?.constant ?? false, value });
  }

  /** Undefined for a name of the top level. */
  find(name: string, toAssign = false): Value | undefined {
    const binding = this.#bindings.get(name);
    if (!binding) return this.#outer?.find(name, toAssign);
    // Either would throw as it runs.
    if (!binding.value || (toAssign && binding.constant)) throw new Unsupported();
    return binding.value;
  }
}
