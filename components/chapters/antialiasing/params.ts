import courtyard from 'scene:courtyard';
import * as m from '../../../src/messages/messages.js';
import type { Pattern, Scene } from '../../../src/tracer/description.ts';
import { samplePixel } from '../../../src/tracer/sampling/patterns.ts';
import { Random } from '../../../src/tracer/sampling/random.ts';
import {
  angle,
  cameraVector,
  choice,
  derived,
  dot,
  integer,
  number,
  polar,
  range,
  rig,
  subtract,
  type Pair,
  type Point,
} from '../../kit.ts';
import { withImage } from '../scenes.ts';

const COUNTS = [1, 4, 9, 16, 25, 36, 64, 144, 256];
const countOf = (value: number): ReturnType<typeof number> =>
  number({ label: m.shared_samples(), value, stops: COUNTS, whole: true });

export const few = countOf(1);
export const coarse = rig(
  derived(() => withImage(courtyard, { samples: few.value })),
  { width: 96, height: 54, fov: 30 },
);

export const count = countOf(16);
export const slant = angle(m.antialiasing_slant(), undefined, 25, -90, 90);
export const reach = number({ label: m.antialiasing_reach(), value: 0.1, min: -0.7, max: 0.7, step: 0.01 });
export const seed = integer({ label: m.antialiasing_seed(), value: 3, min: 1, max: 30 });

export interface Edge {
  normal: Pair;
  offset: number;
}

export const edge = derived((): Edge => ({ normal: polar(90 + slant.value), offset: reach.value }));

/** Negative on the covered side of an edge. */
export function heightOver({ normal, offset }: Edge, point: Point): number {
  return dot(subtract(point, [0.5, 0.5]), normal) - offset;
}

export function samplesOf(pattern: Pattern, total: number, from: number): Point[] {
  const random = new Random().seed(from);
  return range(total).map((index) => samplePixel([0, 0, 0], pattern, index, total, random));
}

export const pattern = choice(m.antialiasing_pattern(), {
  regular: m.antialiasing_regular(),
  random: m.antialiasing_random(),
  stratified: m.antialiasing_stratified(),
});
export const floorCount = countOf(4);
const endless: Scene = {
  ...courtyard,
  ambient: [1, 1, 1],
  lights: [],
  objects: [{ type: 'plane', normal: [0, 1, 0], d: -1, material: 'floor' }],
};
export const floor = rig(
  derived(() => withImage(endless, { samples: floorCount.value, sampling: pattern.value, maxDepth: 0 })),
  { width: 256, height: 112, eye: [0, 2, 0], target: [0, 0.3, 30], fov: 9 },
);

export const marked = countOf(16);

export const many = countOf(36);
export const eye = cameraVector('eye', courtyard.camera.eye);
export const view = rig(
  derived(() => withImage(courtyard, { samples: many.value })),
  { eye },
);
