import { shade } from '../tracer/integrators/local-light.ts';
import { materialsOf } from '../tracer/shapes/shape.ts';
import { FILM, LIGHTING, SAMPLER, SEARCH, WHITTED_STAGES } from '../tracer/whitted-stages.ts';
import type { World } from '../tracer/world.ts';
import { fuse } from './fuse.ts';
import { fusedCentres, type RowTracer } from './fused-row.ts';
import { fusedAroundSearch, fusedCastRay, fusedSample } from './fused-whitted.ts';
import { addShortcuts } from './shortcuts.ts';
import { AFTER_SEARCH, fuseParts, swappedIn, type Part } from './specialize-parts.ts';

const fusedShade = fuse(shade, AFTER_SEARCH);
export const WHITTED_PARTS: Part[] = [[{ shade: fusedShade }, { ...SEARCH, ...SAMPLER, ...LIGHTING }]];

function hasPictures({ environment, shapes }: World): boolean {
  return environment !== null || shapes.some((shape) => materialsOf(shape).some(({ texture }) => texture !== null));
}

function onlySearches(name: string): boolean {
  return name in SEARCH && name !== 'pointAt';
}

/** Fuses all of `castRay` if no swap lies under it, or all but a search that has some, and then each untouched part. */
export function specializeWhitted(tracer: RowTracer): RowTracer {
  const { stages, world, sampler, camera } = tracer;
  const swapped = swappedIn(stages, WHITTED_STAGES);
  const fusable = swapped.every((name) => name in FILM || onlySearches(name)) && !hasPictures(world);
  const whole = fusable && swapped.every((name) => name in FILM);
  addShortcuts(tracer, whole);
  if (fusable) stages.castRay = whole ? fusedCastRay : fusedAroundSearch;
  if (fusable && swapped.length === 0) {
    stages.traceSample = fusedSample;
    if (sampler.centred && camera.aperture === 0) tracer.traceCentres = fusedCentres;
  }
  return fuseParts(tracer, WHITTED_PARTS);
}
