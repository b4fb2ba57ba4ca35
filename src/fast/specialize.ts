import { shade } from '../tracer/integrators/local-light.ts';
import { castPath } from '../tracer/integrators/path.ts';
import { nearestHit } from '../tracer/interaction/hit.ts';
import { pointAt } from '../tracer/ray.ts';
import { sampleRay } from '../tracer/sampling/sample-ray.ts';
import { materialsOf } from '../tracer/shapes/shape.ts';
import { FILM, INTERACTION, LIGHTING, MESH_SEARCH, SAMPLER, SEARCH, STANDARD, type Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import type { World } from '../tracer/world.ts';
import { fuse } from './fuse.ts';
import { fusedPath, fusedPathSample } from './fused-path.ts';
import { meshSearch, worldSearch } from './fused-search.ts';
import { fusedAroundSearch, fusedCastRay, fusedSample } from './fused-whitted.ts';
import { shortcutsFor } from './shortcuts.ts';

const AFTER_SEARCH = Object.freeze({ ...STANDARD, searchWorld: worldSearch });
const fusedHit = fuse(nearestHit, AFTER_SEARCH);
const fusedShade = fuse(shade, AFTER_SEARCH);
const fusedRay = fuse(sampleRay, STANDARD);

/** Each fused stage, with all the stages that it stands for. */
const PARTS: [Partial<Stages>, object][] = [
  [{ intersectMesh: meshSearch }, MESH_SEARCH],
  [{ searchWorld: worldSearch }, SEARCH],
  [{ nearestHit: fusedHit }, { ...SEARCH, ...INTERACTION }],
  [{ shade: fusedShade }, { ...SEARCH, ...SAMPLER, ...LIGHTING }],
  [{ sampleRay: fusedRay }, { ...FILM, ...SAMPLER, pointAt }],
];

function swappedIn(stages: Stages): string[] {
  return (Object.keys(STANDARD) as (keyof typeof STANDARD)[]).filter((name) => stages[name] !== STANDARD[name]);
}

function fuseParts(stages: Stages): Stages {
  const swapped = swappedIn(stages);
  for (const [fused, group] of PARTS) if (!swapped.some((name) => name in group)) Object.assign(stages, fused);
  return stages;
}

/** Fuses each part of a tracer that no swap has touched. No bit of any result changes. */
export function specializeParts(tracer: Tracer): Tracer {
  const { stages, stagesWith } = tracer;
  fuseParts(stages);
  tracer.stagesWith = (swap) => fuseParts(stagesWith(swap));
  return tracer;
}

function hasPictures({ environment, shapes }: World): boolean {
  return environment !== null || shapes.some((shape) => materialsOf(shape).some(({ texture }) => texture !== null));
}

function onlySearches(name: string): boolean {
  return name in SEARCH && name !== 'pointAt';
}

/** The same, and fuses `castRay` too: with its shortcuts if no swap lies under it, or round a search that has some. */
export function specialize(tracer: Tracer): Tracer {
  const { stages, world } = tracer;
  const path = stages.castRay === castPath;
  const swapped = swappedIn(stages).filter((name) => !(path && name === 'castRay'));
  if (swapped.every((name) => name in FILM) && (path || !hasPictures(world))) {
    world.cache = shortcutsFor(tracer, !path);
    stages.castRay = path ? fusedPath : fusedCastRay;
    if (swapped.length === 0) stages.traceSample = path ? fusedPathSample : fusedSample;
  } else if (!path && swapped.every((name) => name in FILM || onlySearches(name)) && !hasPictures(world)) {
    stages.castRay = fusedAroundSearch;
  }
  return specializeParts(tracer);
}
