import type { SymbolName } from '../../src/prerender/symbols.ts';
import type { Triple } from '../../src/tracer/description.ts';
import * as m from '../../src/messages/messages.js';
import { derived } from './live.ts';
import { integer, number, type NumberParam } from './number.ts';
import { Param, type Change } from './param.ts';

export type Pair = [number, number];

export class VectorParam<T extends number[] = number[]> extends Param<T> {
  readonly label: string;
  readonly sym: SymbolName | undefined;
  readonly #parts: NumberParam[];

  constructor(label: string, parts: NumberParam[], sym?: SymbolName) {
    super();
    this.label = label;
    this.sym = sym;
    this.#parts = parts;
  }

  get initial(): T {
    return this.#parts.map((part) => part.initial) as T;
  }

  get slots(): NumberParam[] {
    return this.#parts;
  }

  get value(): T {
    return this.#parts.map((part) => part.value) as T;
  }

  to(value: T): Change[] {
    return this.#parts.flatMap((part, index) => part.to(value[index] ?? part.value));
  }

  /** The changes that bring it as close to a point as its steps and range allow. */
  towards(point: ArrayLike<number>): Change[] {
    return this.#parts.flatMap((part, index) => part.to(part.snap(point[index] ?? part.value)));
  }

  read(text: string): Change[] | string {
    const pieces = text.split(',');
    if (pieces.length !== this.#parts.length)
      return m.number_not_a_vector({ label: this.label, count: this.#parts.length });
    const results = this.#parts.map((part, index) => part.read(pieces[index] ?? ''));
    return results.find((result) => typeof result === 'string') ?? (results as Change[][]).flat();
  }
}

interface VectorOptions<T> {
  label: string;
  value: T;
  /** One number for all parts, or one each. */
  min: number | T;
  max: number | T;
  step?: number;
  sym?: SymbolName;
  /** The parts' names for screen readers, one letter each. */
  axes?: string;
}

export function vector(options: VectorOptions<Pair>): VectorParam<Pair>;
export function vector(options: VectorOptions<Triple>): VectorParam<Triple>;
export function vector({
  label,
  value,
  min,
  max,
  step = 0.1,
  sym,
  axes = 'xyz',
}: VectorOptions<number[]>): VectorParam {
  const parts = value.map((part, index) => {
    const bound = (limit: number | number[]): number => (typeof limit === 'number' ? limit : (limit[index] ?? part));
    return number({
      label: m.number_vector_part({ label, axis: axes.charAt(index) }),
      value: part,
      min: bound(min),
      max: bound(max),
      step,
      sym,
    });
  });
  return new VectorParam(label, parts, sym);
}

/** A pixel's column and row, kept inside a picture whose size may itself be live. */
export function pixelOf(size: { readonly width: number; readonly height: number }, [i, j]: Pair): VectorParam<Pair> {
  const index = (label: string, sym: SymbolName, value: number, side: 'width' | 'height'): NumberParam =>
    integer({ label, sym, value, min: 0, max: derived(() => size[side] - 1) });
  return new VectorParam(m.canvas_pixel(), [
    index(m.canvas_pixel_column(), 'i', i, 'width'),
    index(m.canvas_pixel_row(), 'j', j, 'height'),
  ]);
}
