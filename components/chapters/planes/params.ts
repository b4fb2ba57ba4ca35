import * as m from '../../../src/messages/messages.js';
import type { Scene, Triple } from '../../../src/tracer/description.ts';
import {
  angle,
  cameraVector,
  choice,
  derived,
  divisorNote,
  dot,
  integer,
  number,
  polar,
  rig,
  swapChoice,
  vector,
  type Pair,
} from '../../kit.ts';
import { painted } from '../scenes.ts';

const BOUNDS = { min: [-3.5, -1] as Pair, max: [4.5, 3.2] as Pair };
export const facing = angle(m.shared_normal(), 'N', 65);
export const offset = number({ label: m.planes_offset(), sym: 'offset', value: 1.5, min: -1, max: 3, step: 0.1 });
export const normal = derived(() => polar(facing.value));
export const p = vector({ label: m.shared_point(), sym: 'p', value: [2.8, 2], ...BOUNDS });
export const height = derived(() => dot(p.value, normal.value));

export const size = number({ label: m.planes_size(), sym: 'N', value: 2, min: 0.6, max: 3, step: 0.1 });
export const repair = choice(m.planes_repair(), { both: m.planes_repair_both(), normal: m.planes_repair_normal() });

export const origin = vector({ label: m.shared_ray_origin(), sym: 'o', value: [-3, 0.5], ...BOUNDS });
export const heading = angle(m.shared_heading(), 'd', 10);
export const crossing = derived(() => {
  const gap = offset.value - dot(origin.value, normal.value);
  const exact = dot(polar(heading.value), normal.value);
  // The cosine of a right angle comes out a hair from zero.
  const rate = Math.abs(exact) < 1e-12 ? 0 : exact;
  return { gap, rate, t: gap / rate };
});
export const crossingNote = divisorNote(() => crossing.value.rate, m.planes_crossing_note());

const balls = painted('sphere');
export const eye = cameraVector('eye', balls.camera.eye);

function onFloor(floor: Scene['objects'][number]): Scene {
  return { ...balls, objects: [floor, ...balls.objects] };
}

const UP: Triple = [0, 1, 0];
export const floorHeight = number({
  label: m.planes_floor_height(),
  sym: 'offset',
  value: -1,
  min: -3,
  max: 1,
  step: 0.1,
});
export const endless = rig(
  derived(() => onFloor({ type: 'plane', normal: UP, d: floorHeight.value, material: 'floor' })),
  { eye },
);

export const radius = number({ label: m.shared_radius(), sym: 'r', value: 3.6, min: 0.5, max: 12, step: 0.1 });
export const view = rig(
  derived(() => onFloor({ type: 'disk', center: [0, -1, 4], normal: UP, radius: radius.value, material: 'floor' })),
  { eye },
);

export const tested = integer({ label: m.planes_tested(), value: 0, min: 0, max: 4 });
export const keep = swapChoice(m.planes_keep(), {
  none: m.planes_keep_nearest(),
  'last-hit-wins': m.planes_keep_last(),
});
export const floorLast = rig(
  derived(() => ({ ...view.scene, objects: view.scene.objects.toReversed() })),
  { eye },
);
