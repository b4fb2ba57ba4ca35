import type { Swap } from '../stages.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, type Vec3 } from '../vectors.ts';

/** One sample's colour, taken apart. */
export interface Terms<Name extends string> {
  /** They add up to the colour, or are all 0 if the sample hits nothing. */
  parts: Record<Name, Vec3>;
  /** How many lights reach its first hit. */
  lit: number;
}

/**
 * How an integrator lets its colours be taken apart, for the buffers and the
 * doctor. The swap changes no colour, and fills in the terms for each sample.
 */
export interface Breakdown<Name extends string> {
  names: readonly Name[];
  observe: (terms: Terms<Name>) => Swap;
}

/** Gives a function that traces one sample of a pixel, and takes it apart. */
export function termTracer<Name extends string>(
  tracer: Tracer,
  { names, observe }: Breakdown<Name>,
): (i: number, j: number, index: number) => Terms<Name> {
  const parts = Object.fromEntries(names.map((name) => [name, newVec3()]));
  const terms = { parts: parts as Record<Name, Vec3>, lit: 0 };
  const stages = tracer.stagesWith(observe(terms));
  return (i, j, index) => {
    stages.traceSample(newVec3(), tracer, i, j, index);
    return terms;
  };
}
