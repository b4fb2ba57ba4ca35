import { castPath } from '../tracer/integrators/path.ts';
import { PATH } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { FILM, WHITTED_STAGES } from '../tracer/whitted-stages.ts';
import { fusedPath, fusedPathSample } from './fused-path.ts';
import { addShortcuts } from './shortcuts.ts';
import { fuseParts, swappedIn } from './specialize-parts.ts';

const UNSWAPPED = { ...WHITTED_STAGES, ...PATH, castRay: castPath };

/** Fuses the whole path integrator if no swap lies under it, and then each untouched part. */
export function specializePath(tracer: Tracer): Tracer {
  const { stages } = tracer;
  const swapped = swappedIn(stages, UNSWAPPED);
  addShortcuts(tracer, false);
  if (swapped.every((name) => name in FILM)) stages.castRay = fusedPath;
  if (swapped.length === 0) stages.traceSample = fusedPathSample;
  return fuseParts(tracer, []);
}
