import { FOR_PATHS, type Tracer } from '../tracer/tracer.ts';
import { FILM } from '../tracer/whitted-stages.ts';
import { fusedPath, fusedPathSample, PATH_PARTS } from './fused-path.ts';
import { addShortcuts } from './shortcuts.ts';
import { fuseParts, swappedIn } from './specialize-parts.ts';

/** Fuses the whole path integrator if no swap lies under it, and then each untouched part. */
export function specializePath(tracer: Tracer): Tracer {
  const { stages } = tracer;
  const swapped = swappedIn(stages, FOR_PATHS);
  addShortcuts(tracer, false);
  if (swapped.every((name) => name in FILM)) stages.castRay = fusedPath;
  if (swapped.length === 0) stages.traceSample = fusedPathSample;
  return fuseParts(tracer, PATH_PARTS);
}
