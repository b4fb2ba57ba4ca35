import { effect } from '@preact/signals';
import { scrub } from './controls/scrub.ts';
import { exact, fit } from './state/format.ts';
import { find, valueAt, type Model } from './state/model.ts';
import { NumberParam } from './state/number.ts';

// A cell is a live number in a formula or a sentence: an element with `data-cell` and `data-pattern`.

/** The parameter that a cell shows directly, if it does. Dragging the cell then changes it. */
export function paramAt(model: Model, path: string): NumberParam | undefined {
  const param = find(model, path);
  return param instanceof NumberParam ? param : undefined;
}

export function cellText(model: Model, path: string, pattern: string): string {
  const value = valueAt(model, path);
  if (typeof value === 'string') return value;
  if (typeof value !== 'number') throw new Error(`"${path}" is not a number`);
  return pattern ? fit(value, pattern) : exact(value);
}

export function wakeCell(cell: HTMLElement, model: Model): void {
  const { cell: path = '', pattern = '' } = cell.dataset;
  effect(() => {
    const text = cellText(model, path, pattern);
    if (cell.textContent !== text) cell.textContent = text;
  });
  const param = paramAt(model, path);
  if (param) cell.addEventListener('pointerdown', (event) => scrub(event, param));
}
