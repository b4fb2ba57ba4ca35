import ball from 'scene:glass-ball';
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

export const ior = number({ label: 'Index', value: 1.5, min: 1, max: 2.5, step: 0.01 });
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

export const arrival = angle('Incoming ray', 'd', 50, -89, 89);
export const inside = angle('Ray in the glass', 'd', 30, -89, 89);
export const side = choice('Going', { in: 'into glass', out: 'out of glass' });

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

export const trapped = swapChoice('Trapped rays', { none: 'are reflected', 'tir-black': 'are dropped' });
export const surface = swapChoice('Fresnel', { none: 'on', 'no-fresnel': 'off' });
export const mistake = swapChoice('Mistake', {
  'no-inside-flip': 'η never flipped',
  'eta-inverted': 'η upside down',
});

export const origin = vector({ label: 'Origin', sym: 'o', value: [-4.3, 1.5], min: [-4.8, -2.6], max: [4.8, 2.6] });
export const heading = angle('Heading', 'd', 0);
export const limit = integer({ label: 'Depth limit', value: 4, min: 0, max: 8 });
export const RADIUS = 1.7;
export const tree = derived(() => {
  const flat: Scene = {
    ...view.scene,
    lights: [],
    objects: [{ type: 'sphere', center: [0, 0, 0], radius: RADIUS, material: 'glass' }],
  };
  return castRecorded(withImage(flat, { maxDepth: limit.value }), rayOf(origin.value, polar(heading.value)));
});
