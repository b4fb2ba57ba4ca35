import type { Hit } from '../tracer/interaction/hit.ts';
import type { AnyFunction } from './scope.ts';

// Version 1 of saved work may hold answers that use these two, and they must still pass.

/** A typed array's `set`, on the plain arrays that vectors are. */
Object.defineProperty(Array.prototype, 'set', {
  configurable: true,
  writable: true,
  value(this: unknown[], values: ArrayLike<number>, offset = 0): void {
    if (offset + values.length > this.length) throw new RangeError('offset is out of bounds');
    for (let at = 0; at < values.length; at++) this[offset + at] = values[at];
  },
});

/** Gives `inShadow` a hit whose `offsetOrigin` is also called `lifted`. */
export function withSavedNames(name: string, own: AnyFunction): AnyFunction {
  if (name !== 'inShadow') return own;
  return function (this: unknown, tracer, hit, lightPoint) {
    return own.call(this, tracer, { ...(hit as Hit), lifted: (hit as Hit).offsetOrigin }, lightPoint);
  };
}
