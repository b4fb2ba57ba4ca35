import * as m from '../../../src/messages/messages.js';
import { intersectSphere } from '../../../src/tracer/shapes/sphere.ts';
import {
  along,
  angle,
  cameraVector,
  derived,
  dot,
  length,
  number,
  orNone,
  polar,
  rayOf,
  rig,
  subtract,
  swapChoice,
  triple,
  vector,
} from '../../kit.ts';
import { painted } from '../scenes.ts';

const balls = painted('sphere');
export const eye = cameraVector('eye', balls.camera.eye);
export const view = rig(balls, { eye });

const BOUNDS = { min: [-1, -2] as [number, number], max: [7, 2] as [number, number] };
export const origin = vector({ label: m.shared_ray_origin(), sym: 'o', value: [0, 0.8], ...BOUNDS });
export const heading = angle(m.shared_heading(), 'd', 0);
export const centre = vector({ label: m.spheres_centre(), sym: 'c', value: [4, 0], ...BOUNDS });
export const radius = number({ label: m.shared_radius(), sym: 'r', value: 1.5, min: 0.2, max: 2.2, step: 0.1 });
export const t = number({ label: 't', sym: 't', value: 2, min: -3, max: 8, step: 0.05 });

export const direction = derived(() => polar(heading.value));
export const point = derived(() => along(origin.value, direction.value, t.value));
export const reach = derived(() => length(subtract(point.value, centre.value)));
export const excess = derived(() => reach.value ** 2 - radius.value ** 2);

export const quadratic = derived(() => {
  const offset = subtract(centre.value, origin.value);
  const m = dot(offset, direction.value);
  const k = dot(offset, offset) - radius.value ** 2;
  // A graze typed in tenths is exact on paper, but not in binary.
  const discriminant = Math.abs(m * m - k) < 1e-12 ? 0 : m * m - k;
  const root = Math.sqrt(discriminant);
  return { m, k, discriminant, first: m - root, second: m + root };
});

export const roots = derived(() => [quadratic.value.first, quadratic.value.second].map(orNone));

export const geometry = derived(() => {
  const closest = along(origin.value, direction.value, quadratic.value.m);
  const gap = length(subtract(centre.value, closest));
  const hit = intersectSphere(rayOf(origin.value, direction.value), {
    center: triple(centre.value),
    radius: radius.value,
  });
  return { closest, gap, halfSquared: radius.value ** 2 - gap ** 2, hit };
});

export const walked = number({ label: m.spheres_walked(), sym: 'eye', value: 0, min: 0, max: 8, step: 0.1 });
export const rootRule = swapChoice(m.spheres_root_rule(), {
  none: m.spheres_root_rule_first(),
  'near-root-only': m.spheres_root_rule_smaller(),
  'hits-behind-origin': m.spheres_root_rule_untested(),
});
export const walker = rig(balls, {
  eye: derived(() => triple([-0.2, 0, walked.value])),
  target: [-0.2, 0, 20],
  fov: 70,
});

export const distance = number({
  label: m.spheres_distance(),
  value: 1e7,
  stops: [10, 1e3, 1e5, 1e6, 2e6, 3e6, 5e6, 1e7, 2e7],
});
export const distant = rig(
  { ...balls, objects: [{ type: 'sphere', center: [0, 0, 0], radius: 0.1, material: 'red' }] },
  { eye: derived(() => triple([0, 0, -distance.value])), target: [0, 0, 0], fov: derived(() => 15 / distance.value) },
);

export const around = angle(m.spheres_around(), 'N', 130);
export const normal = derived(() => polar(around.value));
