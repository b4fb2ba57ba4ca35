import ball from 'scene:ball';
import courtyard from 'scene:courtyard';
import type { Setup } from '../../../src/jobs/job.ts';
import { swapsNamed, type SwapName } from '../../../src/variants/named-swaps.ts';
import { createTracer, type Tracer } from '../../../src/tracer/tracer.ts';
import {
  cameraVector,
  choice,
  derived,
  divideByW,
  integer,
  number,
  rig,
  transform,
  vector,
  type Pair,
} from '../../kit.ts';

export const width = integer({ label: 'Width W', value: 640, min: 240, max: 960, step: 10 });
export const height = integer({ label: 'Height H', value: 360, min: 240, max: 960, step: 10 });
export const eye = cameraVector('eye', courtyard.camera.eye);
export const view = rig(courtyard, { eye, width, height });

export const ndc = vector({ label: 'NDC point', sym: 'p', value: [0.5, 0.6], min: -1, max: 1, step: 0.05 });
export const onScreen = derived(() => divideByW(transform(view.camera.screenFromClip, ndc.value)));

export const steps = number({ label: 'Steps done', value: 0, min: 0, max: 3, step: 0.02 });

export const sign = choice('The minus sign', { on: 'on', off: 'off' });
const signSwap = derived((): SwapName => (sign.value === 'on' ? 'by-matrix' : 'viewport-y-flip'));
export const signed = derived((): Setup => ({ swaps: [signSwap.value] }));
export const signedMatrix = derived(
  () => createTracer(view.scene, { swaps: swapsNamed([signSwap.value]) }).camera.screenFromClip,
);

export const SMALL: Pair = [6, 4];
export const place = vector({ label: 'Screen position', sym: 'p', value: [3.8, 1.2], min: [0, 0], max: SMALL });

export const aim = choice('Aim at', { centre: 'centres', corner: 'corners', stretched: 'corners, with W − 1' });
const AIMS = { centre: [], corner: ['pixel-corner'], stretched: ['size-minus-one'] } as const;
export const aimed = derived((): Setup => ({ swaps: AIMS[aim.value] }));
export const columns = integer({ label: 'Width W', value: 12, min: 6, max: 48, step: 6 });
export const coarse = rig(ball, { width: columns, height: derived(() => 2 * Math.round(columns.value / 3)) });

/** The tracer behind the coarse picture, for drawing where its rays go. */
export function aimedTracer(): Tracer {
  return createTracer(coarse.scene, { swaps: swapsNamed(AIMS[aim.value]) });
}

export const fine = rig(courtyard, { width: 320, height: 180 });
