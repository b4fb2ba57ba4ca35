import room from 'scene:room';
import stillLife from 'scene:still-life';
import * as m from '../../../src/messages/messages.js';
import type { Sampling } from '../../../src/tracer/description.ts';
import { powerHeuristic } from '../../../src/tracer/integrators/direct-light.ts';
import { fresnel } from '../../../src/tracer/materials/refract.ts';
import { radians } from '../../../src/tracer/vectors.ts';
import { angle, choice, derived, integer, number, rig, swapChoice, type Rig } from '../../kit.ts';
import { withImage } from '../scenes.ts';
import { caustic, metalBalls, outdoors, panorama, withSun } from './scenes.ts';

export const untamed = rig(
  withImage(stillLife, { samples: 8, sampling: 'random', clamp: undefined, toneMap: 'none', exposure: 0.3 }),
);

export const roughness = number({
  label: m.taming_roughness(),
  sym: 'alpha',
  value: 0.35,
  min: 0.15,
  max: 0.9,
  step: 0.01,
});
export const alpha = derived(() => roughness.value ** 2);
export const toEye = angle(m.taming_eye_angle(), 'wo', 50, 0, 85);
export const method = swapChoice(m.taming_method(), {
  'cosine-for-glossy': m.taming_by_cosine(),
  'all-normals': m.taming_by_all_facets(),
  none: m.taming_by_visible_facets(),
});
export const bumpHeight = number({ label: 'α', sym: 'alpha', value: 0.5, min: 0.1, max: 1, step: 0.01 });
export const capEye = angle(m.taming_cap_eye(), 'wo', 55, 0, 85);
export const capRay = angle(m.taming_cap_ray(), 'wi', -75);
export const metal = rig(derived(() => metalBalls(roughness.value)));

export const toGlass = angle(m.taming_glass_angle(), 'wo', 70, 5, 88);
export const reflectance = derived(() => fresnel(Math.cos(radians(toGlass.value)), 1 / 1.5));

export const lightRadius = number({ label: m.taming_light_radius(), value: 0.5, min: 0.1, max: 2.5, step: 0.05 });
export const caustics = swapChoice(m.taming_caustics(), { none: m.taming_kept(), 'no-caustics': m.taming_dropped() });
export const underGlass = rig(derived(() => caustic(lightRadius.value)));
export const rarity = number({
  label: m.taming_rarity(),
  value: 100,
  stops: [2, 5, 10, 20, 50, 100, 200, 500],
  whole: true,
});
export const run = integer({ label: m.taming_run(), value: 1, min: 1, max: 99 });

export const cap = number({ label: m.taming_cap(), value: 5, stops: [0.5, 1, 2, 5, 10, 20, 50, 100, 200] });
export const clamped = rig(derived(() => caustic(lightRadius.value, { clamp: cap.value })));
export const keptShare = derived(() => Math.min(rarity.value, cap.value) / rarity.value);

export const aim = swapChoice(m.taming_aim(), {
  'bsdf-sampling-only': m.taming_aim_never(),
  'uniform-environment': m.taming_aim_anywhere(),
  none: m.taming_aim_bright(),
});
export const turn = angle(m.taming_turn(), 'wi', 70);
export const sunlit = rig(derived(() => outdoors(turn.value, { samples: 16 })));
export const sky = rig(panorama);
export const directions = number({
  label: m.taming_directions(),
  sym: 'samples',
  value: 128,
  stops: [16, 32, 64, 128, 256, 512],
  whole: true,
});
export const ratio = number({ label: m.taming_ratio(), sym: 'pLight', value: 3, min: 0, max: 8, step: 0.1 });
export const ownWeight = derived(() => powerHeuristic(ratio.value, 1));

export const points = integer({ label: m.taming_points(), sym: 'samples', value: 16, min: 1, max: 256 });
export const boxes = choice(m.taming_boxes(), { square: '4 × 4', wide: '2 × 8', columns: '16 × 1', rows: '1 × 16' });
export const samples = number({
  label: m.taming_samples(),
  sym: 'samples',
  value: 8,
  stops: [1, 2, 4, 8, 16, 32, 64],
  whole: true,
});
export const depth = number({ label: m.taming_depth(), value: 0, stops: [0, 1, 2, 4, 64], whole: true });
const sampled = (sampling: Sampling): Rig =>
  rig(
    derived(() => withImage(room, { width: 96, height: 96, sampling, samples: samples.value, maxDepth: depth.value })),
  );
export const randomRoom = sampled('random');
export const sobolRoom = sampled('sobol');

export const rouletteSamples = number({
  label: m.taming_samples(),
  sym: 'samples',
  value: 16,
  stops: [1, 2, 4, 8, 16, 32, 64],
  whole: true,
});
export const rouletteRoom = rig(
  derived(() => withImage(room, { width: 96, height: 96, samples: rouletteSamples.value, maxDepth: 64 })),
);

export const exposure = number({ label: m.taming_exposure(), value: 2, min: -4, max: 4, step: 0.1 });
export const curve = choice(m.taming_curve(), { none: m.taming_cut_off(), reinhard: 'Reinhard', aces: 'ACES' });
export const sundown = rig(derived(() => withSun({ samples: 8, exposure: exposure.value, toneMap: curve.value })));
