import { batch, computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Subject } from './canvas/subject.ts';
import { assign, type Param } from './state/param.ts';

/** What the parts of one figure know about it, and tell it. */
export class FigureState {
  /** On screen, or about to be. Anything costly waits for this. */
  readonly visible = signal(import.meta.env.SSR);
  /** What its reset button restores. */
  readonly params = signal<Param<unknown>[]>([]);
  /** Those of them that are in no model, under the keys that they have in an embed's address. */
  readonly own = new Map<string, Param<unknown>>();
  /** The query that set it up, if it is embedded. */
  setting: URLSearchParams | undefined;
  /** The canvas whose pixel the inspector shows, while it is open. */
  readonly inspected = signal<Subject>();
  /** Its first canvas, whose scene the playground can open. */
  subject: Subject | undefined;
  /** From 0 to 1: how much its pictures deserve the workers. */
  readonly rank: () => number;
  readonly #workers = signal<readonly object[]>([]);
  readonly busy = computed(() => this.#workers.value.length > 0);

  constructor(rank: () => number = () => 0) {
    this.rank = rank;
  }

  /** A second parameter of the same name gets a number. */
  add(name: string, param: Param<unknown>): void {
    let key = `figure.${name}`;
    for (let count = 2; this.own.has(key); count++) key = `figure.${name}${count}`;
    this.own.set(key, param);
    const text = this.setting?.get(key);
    batch(() => {
      if (text && !assign(param.read(text))) param.adopt();
      this.params.value = [...this.params.peek(), param];
    });
  }

  remove(param: Param<unknown>): void {
    for (const [key, other] of this.own) if (other === param) this.own.delete(key);
    this.params.value = this.params.peek().filter((other) => other !== param);
  }

  setBusy(part: object, busy: boolean): void {
    const others = this.#workers.peek().filter((each) => each !== part);
    this.#workers.value = busy ? [...others, part] : others;
  }
}

/** Islands outside any figure get a state of their own, which nothing drives. */
export const FigureContext = createContext(new FigureState());

export function useFigure(): FigureState {
  return useContext(FigureContext);
}

/** Gives the figure the parameters that belong to one component, for its reset button and its embed. */
export function useOwnParams(params: Record<string, Param<unknown>>): void {
  const figure = useFigure();
  useEffect(() => {
    for (const [name, param] of Object.entries(params)) figure.add(name, param);
    return () => Object.values(params).forEach((param) => figure.remove(param));
  }, []);
}
