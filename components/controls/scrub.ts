import { clamp, type NumberParam } from '../state/number.ts';
import { assign } from '../state/param.ts';
import { drag } from './drag.ts';
import { notify } from './notice.ts';

/** A drag of about this many pixels crosses a number's whole range. */
const PIXELS_PER_RANGE = 600;

/** Lets a sideways drag change a number. */
export function scrub(down: PointerEvent, param: NumberParam, tap: () => void = () => undefined): void {
  const anchor = down.currentTarget as Element;
  const start = param.positionOf(param.value);
  const steps = param.positionOf(param.max) - param.positionOf(param.min);
  const pixelsPerStep = clamp(PIXELS_PER_RANGE / steps, 0.5, 14);
  // Keeps the drag from selecting text.
  down.preventDefault();
  drag(down, { move: (_, dx) => notify(assign(param.to(param.valueAt(start + dx / pixelsPerStep))), anchor), tap });
}
