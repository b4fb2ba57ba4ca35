import { batch, signal, type Signal } from '@preact/signals';
import { Live, noteRead } from './live.ts';

/** A value that the reader sets. Its name in the page's URL is the name under which it is exported. */
export abstract class Param<T> extends Live<T> {
  abstract readonly label: string;
  abstract readonly initial: T;
  /** The single values that it is made of. */
  abstract get slots(): Slot<unknown>[];
  abstract to(value: T): Change[];
  /** The changes that a piece of text asks for, or why it makes no sense. */
  abstract read(text: string): Change[] | string;

  /** Makes its present value the one that it is reset to. */
  adopt(): void {
    for (const slot of this.slots) slot.initial = slot.value;
  }

  get text(): string {
    return String(this.value);
  }

  get changed(): boolean {
    return this.text !== String(this.initial);
  }
}

/** A parameter that holds one value. */
export abstract class Slot<T> extends Param<T> {
  readonly label: string;
  initial: T;
  readonly stored: Signal<T>;

  constructor(label: string, initial: T) {
    super();
    this.label = label;
    this.initial = initial;
    this.stored = signal(initial);
  }

  /** Why the slot cannot hold its stored value, if it cannot. */
  abstract problem(): string | undefined;

  get value(): T {
    noteRead(this);
    return this.stored.value;
  }

  get slots(): Slot<unknown>[] {
    return [this];
  }

  to(value: T): Change[] {
    return [{ slot: this, value }];
  }
}

export interface Change {
  slot: Slot<unknown>;
  value: unknown;
}

const rules: (() => string | undefined)[] = [];

/** Adds a condition on several parameters together. It returns a message when it is broken. */
export function rule(check: () => string | undefined): void {
  rules.push(check);
}

function store(changes: Change[]): Change[] {
  const undo = changes.map(({ slot }) => ({ slot, value: slot.stored.peek() }));
  for (const { slot, value } of changes) slot.stored.value = value;
  return undo;
}

function attempt(changes: Change[], keep: boolean): string | undefined {
  return batch(() => {
    const undo = store(changes);
    const checks = [...changes.map((change) => () => change.slot.problem()), ...rules];
    const problem = checks.reduce<string | undefined>((found, check) => found ?? check(), undefined);
    if (problem || !keep) store(undo);
    return problem;
  });
}

/** Makes all the changes, or none of them and says why. So a figure never sees a bad value. */
export function assign(changes: Change[] | string): string | undefined {
  return typeof changes === 'string' ? changes : attempt(changes, true);
}

/** What `assign` would say, with nothing changed. */
export function rehearse(changes: Change[] | string): string | undefined {
  return typeof changes === 'string' ? changes : attempt(changes, false);
}
