import type { Tracer } from '../tracer/tracer.ts';
import { fuseParts } from './specialize-parts.ts';
import { specializePath } from './specialize-path.ts';
import { specializeWhitted, WHITTED_PARTS } from './specialize-whitted.ts';

/** Gives a tracer as much fused code, and as many shortcuts, as its swaps allow. */
export function specialize(tracer: Tracer): Tracer {
  return tracer.sampler.paths ? specializePath(tracer) : specializeWhitted(tracer);
}

/** Only the fused parts, for a tracer that casts too few rays for shortcuts to pay. */
export function specializeParts(tracer: Tracer): Tracer {
  return fuseParts(tracer, WHITTED_PARTS);
}
