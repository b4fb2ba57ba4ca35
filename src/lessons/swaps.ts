import type { Swap } from '../tracer/stages.ts';
import { cameraBugs } from './camera-bugs.ts';
import { hitBugs } from './hit-bugs.ts';
import { lightBugs } from './light-bugs.ts';
import { variants, type TunableSwap } from './variants.ts';

/** Every change of stages that a figure can ask for by name. */
export const swaps = { ...variants, ...cameraBugs, ...hitBugs, ...lightBugs };

export type SwapName = keyof typeof swaps;

/** `epsilon` is the tolerance of those swaps that have one. */
export function swapsNamed(names: readonly SwapName[], epsilon = 1e-4): Swap[] {
  return names.map((name) => (stages) => (swaps[name] as TunableSwap)(stages, epsilon));
}
