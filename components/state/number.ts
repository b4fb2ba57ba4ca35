import type { SymbolName } from '../../src/prerender/symbols.ts';
import * as m from '../../src/messages/messages.js';
import { exact, readNumber } from './format.ts';
import { current, type MaybeLive } from './live.ts';
import { Slot, type Change } from './param.ts';

export type NumberOptions = { label: string; value: number; unit?: string; sym?: SymbolName | undefined } & (
  | { min: number; max: MaybeLive<number>; step: number; whole?: boolean }
  /** For a range of many powers of ten: the values that dragging and the arrow keys step through. */
  | { stops: readonly number[]; whole?: boolean }
);

/** Typed numbers keep this many digits; more would be unreadable in a field of fixed width. */
const SIGNIFICANT_DIGITS = 7;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

function tidy(value: number): number {
  return Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

export class NumberParam extends Slot<number> {
  readonly unit: string;
  readonly sym: SymbolName | undefined;
  readonly min: number;
  /** How many characters its field must hold. */
  readonly width: number;
  readonly #max: MaybeLive<number>;
  readonly #step: number;
  readonly #whole: boolean;
  readonly #stops: readonly number[] | undefined;

  constructor(options: NumberOptions) {
    super(options.label, options.value);
    this.unit = options.unit ?? '';
    this.sym = options.sym;
    const stops = (this.#stops = 'stops' in options ? options.stops : undefined);
    const range =
      'stops' in options ? { min: Math.min(...options.stops), max: Math.max(...options.stops), step: 1 } : options;
    this.min = range.min;
    this.#max = range.max;
    this.#step = range.step;
    this.#whole = options.whole ?? false;
    const widest = stops ?? [this.initial, this.min, this.max, this.stepped(this.min, 1), this.stepped(this.max, -1)];
    this.width = Math.max(...widest.map((value) => exact(value).length));
  }

  get max(): number {
    return current(this.#max);
  }

  /** A live maximum can sink below the stored value. */
  override get value(): number {
    return Math.min(super.value, this.max);
  }

  /** Where a value lies on a scale on which one step is 1. */
  positionOf(value: number): number {
    return this.#stops?.findLastIndex((stop) => stop <= value) ?? value / this.#step;
  }

  /** The allowed step nearest to a position. */
  valueAt(position: number): number {
    const stop = this.#stops?.[clamp(Math.round(position), 0, this.#stops.length - 1)];
    return stop ?? clamp(tidy(Math.round(position) * this.#step), this.min, this.max) + 0;
  }

  snap(value: number): number {
    return this.valueAt(this.positionOf(value));
  }

  stepped(from: number, steps: number): number {
    if (this.#stops) return this.valueAt(this.positionOf(from) + steps);
    return clamp(tidy(Number((from + steps * this.#step).toFixed(10))), this.min, this.max);
  }

  read(text: string): Change[] | string {
    const value = readNumber(this.unit ? text.replace(this.unit.trim(), '') : text);
    return value === undefined
      ? m.number_not_a_number({ label: this.label, example: exact(this.initial) })
      : this.to(tidy(value));
  }

  problem(): string | undefined {
    const value = this.stored.value;
    if (!(value >= this.min && value <= this.max))
      return m.number_out_of_range({ label: this.label, min: exact(this.min), max: exact(this.max) });
    return this.#whole && !Number.isInteger(value) ? m.number_not_whole({ label: this.label }) : undefined;
  }
}

export function number(options: NumberOptions): NumberParam {
  return new NumberParam(options);
}

export function angle(label: string, sym: SymbolName | undefined, value: number, min = -180, max = 180): NumberParam {
  return new NumberParam({ label, sym, value, min, max, step: 1, unit: '°' });
}

export function integer(
  options: Omit<Extract<NumberOptions, { step: number }>, 'step'> & { step?: number },
): NumberParam {
  return new NumberParam({ step: 1, whole: true, ...options });
}
