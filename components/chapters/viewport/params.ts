import ball from 'scene:ball';
import type { Setup } from '../../../src/jobs/job.ts';
import * as m from '../../../src/messages/messages.js';
import { swapsNamed, type SwapName } from '../../../src/variants/named-swaps.ts';
import { createWhittedTracer } from '../../../src/tracer/assemble-tracer.ts';
import type { Tracer } from '../../../src/tracer/tracer.ts';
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
import { flatCourtyard, inFlatColors } from '../scenes.ts';

export const width = integer({ label: m.shared_width(), value: 640, min: 240, max: 960, step: 10 });
export const height = integer({ label: m.shared_height(), value: 360, min: 240, max: 960, step: 10 });
export const eye = cameraVector('eye', flatCourtyard.camera.eye);
export const view = rig(flatCourtyard, { eye, width, height });

export const ndc = vector({ label: m.viewport_ndc_point(), sym: 'p', value: [0.5, 0.6], min: -1, max: 1, step: 0.05 });
export const onScreen = derived(() => divideByW(transform(view.camera.screenFromClip, ndc.value)));

export const steps = number({ label: m.shared_steps_done(), value: 0, min: 0, max: 3, step: 0.02 });

export const sign = choice(m.viewport_sign(), { on: m.shared_on(), off: m.shared_off() });
const signSwap = derived((): SwapName => (sign.value === 'on' ? 'by-matrix' : 'viewport-y-flip'));
export const signed = derived((): Setup => ({ swaps: [signSwap.value] }));
export const signedMatrix = derived(
  () => createWhittedTracer(view.scene, { swaps: swapsNamed([signSwap.value]) }).camera.screenFromClip,
);

export const SMALL: Pair = [6, 4];
export const place = vector({ label: m.viewport_place(), sym: 'p', value: [3.8, 1.2], min: [0, 0], max: SMALL });

export const aim = choice(m.viewport_aim(), {
  centre: m.viewport_aim_centres(),
  corner: m.viewport_aim_corners(),
  stretched: m.viewport_aim_stretched(),
});
const AIMS = { centre: [], corner: ['pixel-corner'], stretched: ['size-minus-one'] } as const;
export const aimed = derived((): Setup => ({ swaps: AIMS[aim.value] }));
export const columns = integer({ label: m.shared_width(), value: 12, min: 6, max: 48, step: 6 });
export const coarse = rig(inFlatColors(ball), {
  width: columns,
  height: derived(() => 2 * Math.round(columns.value / 3)),
});

/** The tracer behind the coarse picture, for drawing where its rays go. */
export function aimedTracer(): Tracer {
  return createWhittedTracer(coarse.scene, { swaps: swapsNamed(AIMS[aim.value]) });
}

export const fine = rig(flatCourtyard, { width: 320, height: 180 });
