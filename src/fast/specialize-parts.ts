import { nearestHit } from '../tracer/interaction/hit.ts';
import { pointAt } from '../tracer/ray.ts';
import { sampleRay } from '../tracer/sampling/sample-ray.ts';
import type { Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { FILM, INTERACTION, MESH_SEARCH, SAMPLER, SEARCH, WHITTED_STAGES } from '../tracer/whitted-stages.ts';
import { fuse } from './fuse.ts';
import { meshSearch, searchAnyRay } from './fused-search.ts';

export const AFTER_SEARCH = Object.freeze({ ...WHITTED_STAGES, searchWorld: searchAnyRay });
const fusedHit = fuse(nearestHit, AFTER_SEARCH);
const fusedRay = fuse(sampleRay, WHITTED_STAGES);

/** A fused stage, with all the stages that it stands for. */
export type Part = [Partial<Stages>, Partial<Stages>];

/** Those that both integrators use. */
const PARTS: Part[] = [
  [{ intersectMesh: meshSearch }, MESH_SEARCH],
  [{ searchWorld: searchAnyRay }, SEARCH],
  [{ nearestHit: fusedHit }, { ...SEARCH, ...INTERACTION }],
  [{ sampleRay: fusedRay }, { ...FILM, ...SAMPLER, pointAt }],
];

/** The names of a group's stages that a table has replaced. */
export function swappedIn(stages: Stages, group: Partial<Stages>): string[] {
  return (Object.keys(group) as (keyof Stages)[]).filter((name) => stages[name] !== group[name]);
}

/** Fuses each part of a tracer that no swap has touched. `own` are its integrator's parts. */
export function fuseParts(tracer: Tracer, own: Part[]): Tracer {
  function fuseIn(stages: Stages): Stages {
    for (const [fused] of [...PARTS, ...own].filter(([, group]) => swappedIn(stages, group).length === 0))
      Object.assign(stages, fused);
    return stages;
  }
  const { stages, stagesWith } = tracer;
  fuseIn(stages);
  tracer.stagesWith = (swap) => fuseIn(stagesWith(swap));
  return tracer;
}
