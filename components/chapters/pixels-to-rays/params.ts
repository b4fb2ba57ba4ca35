import courtyard from 'scene:courtyard';
import { newRay, pointAt } from '../../../src/tracer/ray.ts';
import { newVec3, radians } from '../../../src/tracer/vectors.ts';
import { choice, derived, integer, number, pixelOf, rig, rule, triple, vector, type Pair } from '../../kit.ts';

export const columns = integer({ label: 'Columns', value: 32, min: 16, max: 320, step: 16 });
export const coarse = rig(courtyard, { width: columns, height: derived(() => Math.round((columns.value * 9) / 16)) });
export const pixelCount = derived(() => coarse.width * coarse.height);

export const tiny = rig(courtyard, { width: 16, height: 9 });
export const uvPixel = pixelOf(tiny, [11, 2]);
export const uv = derived(() => [(uvPixel.value[0] + 0.5) / tiny.width, (uvPixel.value[1] + 0.5) / tiny.height, 0]);

export const tracing = choice('Start from', { forward: 'the lamp', backward: 'the eye' });
export const rays = integer({ label: 'Rays', value: 60, min: 10, max: 400, step: 10 });

export const pixel = pixelOf(tiny, [4, 5]);

export const origin = vector({ label: 'Origin', sym: 'o', value: [1, 1], min: [-1, -0.5], max: [7, 3.5] });
export const heading = number({ label: 'Heading', sym: 'd', value: 20, min: -180, max: 180, step: 1, unit: '°' });
export const t = number({ label: 't', sym: 't', value: 3.5, min: -3, max: 8, step: 0.1 });
export const direction = derived((): Pair => [Math.cos(radians(heading.value)), Math.sin(radians(heading.value))]);
export const point = derived((): Pair => {
  const ray = { ...newRay(), origin: triple(origin.value), direction: triple(direction.value) };
  const reached = pointAt(newVec3(), ray, t.value);
  return [reached[0], reached[1]];
});

export const mint = number({ label: 'mint', sym: 'mint', value: 0, min: -3, max: 8, step: 0.1 });
export const maxt = number({ label: 'maxt', sym: 'maxt', value: 7.5, min: -3, max: 8, step: 0.1 });
rule(() => (mint.value < maxt.value ? undefined : 'mint must be less than maxt.'));
