import { searchShapes, searchWorld } from '../tracer/interaction/search.ts';
import { intersectMesh } from '../tracer/shapes/mesh.ts';
import { FILM, MESH_SEARCH, SEARCH, STANDARD, type Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { fuse } from './fuse.ts';
import { fusedCastRay, fusedSample } from './fused-whitted.ts';
import { addViewpoints } from './viewpoints.ts';

// These take no shortcuts, so they suit any ray that a bug can make.
const meshSearch = fuse(intersectMesh, MESH_SEARCH);
const WITH_MESHES = Object.freeze({ ...SEARCH, intersectMesh: meshSearch });
const shapesSearch = fuse(searchShapes, WITH_MESHES);
const WITH_SHAPES = Object.freeze({ ...SEARCH, searchShapes: shapesSearch });
const worldSearch = fuse(searchWorld, WITH_SHAPES);

function swappedIn(stages: Stages): string[] {
  return (Object.keys(STANDARD) as (keyof typeof STANDARD)[]).filter((name) => stages[name] !== STANDARD[name]);
}

function fuseSearch(stages: Stages): Stages {
  const swapped = swappedIn(stages);
  if (!swapped.some((name) => name in SEARCH)) stages.searchWorld = worldSearch;
  else if (!swapped.some((name) => name in MESH_SEARCH)) stages.intersectMesh = meshSearch;
  return stages;
}

/** Fuses as much of a tracer's search for hits as no swap has touched. No bit of any result changes. */
export function specializeSearch(tracer: Tracer): Tracer {
  const { stages, stagesWith } = tracer;
  fuseSearch(stages);
  tracer.stagesWith = (swap) => fuseSearch(stagesWith(swap));
  return tracer;
}

/** The same, and if no swap lies under `castRay`, fuses all of that too, with its shortcuts. */
export function specialize(tracer: Tracer): Tracer {
  const swapped = swappedIn(tracer.stages);
  if (swapped.every((name) => name in FILM)) {
    addViewpoints(tracer);
    tracer.stages.castRay = fusedCastRay;
    if (swapped.length === 0) tracer.stages.traceSample = fusedSample;
  }
  return specializeSearch(tracer);
}
