import { cameraBugs } from './camera-bugs.ts';
import { variants } from './variants.ts';

/** Every change of stages that a figure can ask for by name. */
export const swaps = { ...variants, ...cameraBugs };

export type SwapName = keyof typeof swaps;
