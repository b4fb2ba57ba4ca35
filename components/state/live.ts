import { computed } from '@preact/signals';

/** A value that follows the reader. Whatever reads `value` is drawn again when it changes. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- subclasses and callers use T
export abstract class Live<T> {
  abstract get value(): T;
}

/** A value that may be live or fixed. */
export type MaybeLive<T> = T | Live<T>;

export function current<T>(source: MaybeLive<T>): T {
  return source instanceof Live ? source.value : source;
}

class Derived<T> extends Live<T> {
  readonly #read: () => T;

  constructor(compute: () => T) {
    super();
    const cached = computed(compute);
    // The build never caches, so that `recordReads` sees through to the parameters.
    this.#read = import.meta.env.SSR ? compute : () => cached.value;
  }

  get value(): T {
    return this.#read();
  }
}

/** A value worked out from parameters and other derived values. */
export function derived<T>(compute: () => T): Live<T> {
  return new Derived(compute);
}

let reads: Set<Live<unknown>> | undefined;

export function noteRead(source: Live<unknown>): void {
  reads?.add(source);
}

/** Runs `work`, and also returns the parameters that it read. That is how a figure knows what to reset. */
export function recordReads<T>(work: () => T): [T, Set<Live<unknown>>] {
  const recorded = (reads = new Set());
  try {
    return [work(), recorded];
  } finally {
    reads = undefined;
  }
}
