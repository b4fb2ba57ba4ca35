import ball from 'scene:glass-ball';
import * as m from '../../../src/messages/messages.js';
import type { Scene, Triple } from '../../../src/tracer/description.ts';
import { cosineBeyond, fresnel, refract } from '../../../src/tracer/materials/refract.ts';
import { radians } from '../../../src/tracer/vectors.ts';
import { castRecorded } from '../../diagram/RayTree.tsx';
import {
  angle,
  cameraVector,
  choice,
  degreesOf,
  derived,
  integer,
  number,
  orNone,
  polar,
  rayOf,
  rig,
  swapChoice,
  times,
  triple,
  vector,
} from '../../kit.ts';
import { withImage, withMaterials } from '../scenes.ts';

export const ior = number({ label: m.refraction_index(), value: 1.5, min: 1, max: 2.5, step: 0.01 });
export const eye = cameraVector('eye', ball.camera.eye);

const withIndex = (index: number): Scene => withMaterials(ball, () => ({ ior: index }));
export const view = rig(
  derived(() => withIndex(ior.value)),
  { eye },
);
export const bubble = rig(
  withMaterials(withIndex(1 / 1.33), (old) => ({ ks: old.kt > 0 ? [0, 0, 0] : old.ks })),
  { eye },
);

export const arrival = angle(m.shared_incoming_ray(), 'd', 50, -89, 89);
export const inside = angle(m.refraction_inside(), 'd', 30, -89, 89);
export const side = choice(m.refraction_side(), { in: m.refraction_side_in(), out: m.refraction_side_out() });

export interface Crossing {
  d: Triple;
  bent: Triple | null;
  eta: number;
  cosIn: number;
  cosOut: number;
  sinIn: number;
  sinOut: number;
  degreesOut: number;
  F: number;
}

/** A ray that arrives from above at an angle to the normal, which points up. */
export function crossingAt(degrees: number, eta: number): Crossing {
  const d = times(triple(polar(90 + degrees)), -1);
  const [cosIn, sinIn] = [Math.cos(radians(degrees)), Math.abs(Math.sin(radians(degrees)))];
  const bent = refract([0, 0, 0], d, [0, 1, 0], eta) as Triple | null;
  const cosOut = cosineBeyond(cosIn, eta);
  return {
    d,
    bent,
    eta,
    cosIn,
    cosOut,
    sinIn,
    sinOut: eta * sinIn,
    degreesOut: degreesOf([cosOut, eta * sinIn]),
    F: fresnel(cosIn, eta),
  };
}

export const entering = derived(() => crossingAt(arrival.value, 1 / ior.value));
export const leaving = derived(() => crossingAt(inside.value, ior.value));
export const critical = derived(() => degreesOf([cosineBeyond(0, 1 / ior.value), 1 / ior.value]));
export const chosen = derived(() => crossingAt(arrival.value, side.value === 'in' ? 1 / ior.value : ior.value));
export const chosenCosOut = derived(() => orNone(chosen.value.cosOut));

export const trapped = swapChoice(m.refraction_trapped(), {
  none: m.refraction_trapped_reflected(),
  'tir-black': m.refraction_trapped_dropped(),
});
export const surface = swapChoice(m.refraction_fresnel(), { none: m.shared_on(), 'no-fresnel': m.shared_off() });
export const mistake = swapChoice(m.refraction_mistake(), {
  'no-inside-flip': m.refraction_mistake_never_flipped(),
  'eta-inverted': m.refraction_mistake_inverted(),
});

export const origin = vector({
  label: m.shared_ray_origin(),
  sym: 'o',
  value: [-4.3, 1.5],
  min: [-4.8, -2.6],
  max: [4.8, 2.6],
});
export const heading = angle(m.shared_heading(), 'd', 0);
export const limit = integer({ label: m.shared_depth_limit(), value: 4, min: 0, max: 8 });
export const RADIUS = 1.7;
export const tree = derived(() => {
  const flat: Scene = {
    ...view.scene,
    lights: [],
    objects: [{ type: 'sphere', center: [0, 0, 0], radius: RADIUS, material: 'glass' }],
  };
  return castRecorded(withImage(flat, { maxDepth: limit.value }), rayOf(origin.value, polar(heading.value)));
});
