import courtyard from 'scene:courtyard';
import * as m from '../../../src/messages/messages.js';
import type { Scene } from '../../../src/tracer/description.ts';
import { newHit } from '../../../src/tracer/interaction/hit.ts';
import { createWhittedTracer } from '../../../src/tracer/assemble-tracer.ts';
import { cameraVector, choice, derived, dot, integer, number, pixelOf, rig } from '../../kit.ts';
import { grey, lightAt, matte, unchequered, withImage } from '../scenes.ts';

export const aperture = number({
  label: m.depth_of_field_aperture(),
  sym: 'eye',
  value: 0.2,
  min: 0,
  max: 0.6,
  step: 0.01,
});
export const focus = number({ label: m.depth_of_field_focus(), sym: 'p', value: 3.7, min: 2, max: 8.5, step: 0.1 });
export const samples = number({
  label: m.shared_samples(),
  value: 32,
  stops: [1, 2, 4, 8, 16, 32, 64, 128, 256],
  whole: true,
});
export const subject = number({ label: m.depth_of_field_subject(), value: 7, min: 1, max: 8.5, step: 0.1 });

const close: Scene = {
  ...courtyard,
  camera: { ...courtyard.camera, eye: [1.1, 0.3, -1], target: [0.2, -0.15, 4], fov: 38 },
};
const sampled = derived(() => withImage(close, { samples: samples.value }));
export const view = rig(sampled, { aperture, focusDistance: focus });
export const blur = derived(() => (aperture.value * Math.abs(subject.value - focus.value)) / focus.value);

export const pixel = pixelOf(view, [447, 115]);
const pinhole = createWhittedTracer(close);
const FAR_AWAY = 100;

/** How far ahead of the camera the picked pixel's surface is. */
export const picked = derived(() => {
  const [ray, hit] = [pinhole.stages.primaryRay(pinhole, ...pixel.value), newHit()];
  return pinhole.stages.nearestHit(hit, pinhole, ray) ? hit.t * dot(ray.direction, pinhole.camera.f) : FAR_AWAY;
});
export const clicked = rig(sampled, { aperture, focusDistance: picked });

export const spread = choice(m.depth_of_field_spread(), {
  root: m.depth_of_field_spread_root(),
  plain: m.depth_of_field_spread_plain(),
});
export const dots = integer({ label: m.shared_samples(), value: 256, min: 16, max: 576, step: 16 });

export const size = number({
  label: m.depth_of_field_light_radius(),
  sym: 'L',
  value: 1.2,
  min: 0,
  max: 2.5,
  step: 0.05,
});
export const spot = number({ label: m.shared_floor_point(), sym: 'p', value: 6, min: 0.3, max: 9.7, step: 0.05 });
export const eye = cameraVector('eye', [1.5, 3, -1.5]);
const yard: Scene = {
  ...unchequered,
  objects: [
    { type: 'plane', normal: [0, 1, 0], d: -1, material: 'floor' },
    ...matte.objects.filter(({ material }) => material !== 'floor'),
  ],
};
export const soft = rig(
  derived(() =>
    withImage({ ...yard, lights: [lightAt([-6, 8, -3], grey(1.1), size.value)] }, { samples: samples.value }),
  ),
  { eye, target: [0.8, -0.4, 5] },
);
