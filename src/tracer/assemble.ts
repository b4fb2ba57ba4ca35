import { cameraStages } from './camera/camera.ts';
import type { Handedness } from './description.ts';
import type { BoundStages, Stages, Swap } from './stages.ts';

export function bindStages(table: Stages): BoundStages {
  const bound = Object.entries(table).map(
    ([name, stage]: [string, () => unknown]) => [name, stage.bind(table)],
  );
  return Object.fromEntries(bound) as BoundStages;
}

export function assembleTable(
  standard: Partial<Stages>,
  handedness: Handedness,
  swaps: readonly Swap[],
): Stages {
  const table = { ...standard, ...cameraStages(handedness) } as Stages;
  // A wrapped stage must still find the finished table in `this`.
  for (const swap of swaps) Object.assign(table, swap(bindStages(table)));
  return table;
}
