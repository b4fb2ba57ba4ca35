import * as m from '../../../src/messages/messages.js';
import type { Scene, Triple } from '../../../src/tracer/description.ts';
import { encode } from '../../../src/tracer/encode.ts';
import { reflect } from '../../../src/tracer/materials/reflect.ts';
import { lambert } from '../../../src/tracer/materials/bsdf.ts';
import { specular } from '../../../src/tracer/materials/specular.ts';
import { whittedStages } from '../../../src/tracer/whitted-stages.ts';
import {
  add,
  along,
  angle,
  cameraVector,
  derived,
  dot,
  number,
  polar,
  rig,
  subtract,
  swapChoice,
  times,
  triple,
  unit,
  vector,
  type Rig,
} from '../../kit.ts';
import { flatCourtyard, grey, lightAt, matte, withImage, withMaterials } from '../scenes.ts';

export const tilt = angle(m.shared_normal(), 'N', 0, -30, 30);
export const toLight = angle(m.shared_light(), 'L', 50, -85, 85);
export const toEye = angle(m.shared_eye(), 'V', -25, -85, 85);
export const ns = number({
  label: m.blinn_phong_shininess(),
  sym: 'ns',
  value: 20,
  stops: [1, 2, 5, 10, 20, 50, 100, 200, 500],
});

/** The three angles are measured from straight up. */
export const vectors = derived(() => {
  const [N, L, V] = [tilt, toLight, toEye].map((each) => triple(polar(90 + each.value))) as [Triple, Triple, Triple];
  const R = reflect([0, 0, 0], times(L, -1), N);
  const H = unit(add(L, V));
  const highlights = {
    phong: whittedStages('left').specularPhong(N, L, V, ns.value),
    blinn: specular(N, L, V, ns.value),
  };
  return { N, L, V, R, H, cosine: lambert(N, L), RV: dot(R, V), NH: dot(N, H), ...highlights };
});

export const eye = cameraVector('eye', matte.camera.eye);
export const light = vector({ label: m.shared_light(), sym: 'L', value: [-6, 6, 0], min: -12, max: 12, step: 0.5 });
export const ambient = number({ label: m.blinn_phong_ambient(), value: 0.15, min: 0, max: 0.6, step: 0.01 });
export const clamping = swapChoice(m.blinn_phong_clamping(), {
  none: m.blinn_phong_clamping_zero(),
  'negative-cosine': m.blinn_phong_clamping_kept(),
});

const lit = derived((): Scene => ({
  ...matte,
  ambient: grey(ambient.value),
  lights: [lightAt(light.value, grey(0.85))],
}));
const stage = (make: () => Scene): Rig => rig(derived(make), { eye });
const dull = (scene: Scene): Scene => withMaterials(scene, () => ({ ks: grey(0) }));

export const unlit = stage(() => flatCourtyard);
export const guessed = stage(() => dull({ ...matte, ambient: grey(0), lights: [lightAt(light.initial, grey(0.85))] }));
export const finished = stage(() => matte);

export const intensity = number({
  label: m.blinn_phong_intensity(),
  sym: 'I',
  value: 0.85,
  min: 0,
  max: 1.5,
  step: 0.05,
});
export const share = number({ label: m.blinn_phong_share(), sym: 'kd', value: 0.85, min: 0, max: 1, step: 0.05 });
const red = matte.objects.find((object) => object.material === 'red') as { center: Triple; radius: number };
export const markedNormal = unit([-0.1, 0.5, -1]);
export const marked = along(red.center, markedNormal, red.radius);
export const markedCosine = derived(() => lambert(markedNormal, unit(subtract(light.value, marked))));
export const diffuse = derived(() => intensity.value * share.value * markedCosine.value);
export const diffuseOnly = stage(() => {
  const scene = { ...matte, ambient: grey(0), lights: [lightAt(light.value, grey(intensity.value))] };
  return dull(withMaterials(scene, ({ kd }, name) => ({ kd: name === 'red' ? [share.value, kd[1], kd[2]] : kd })));
});
export const withAmbient = stage(() => dull(lit.value));

function glossy(model: 'phong' | 'blinn-phong'): Scene {
  const dusk = {
    ...matte,
    ambient: grey(0.12),
    lights: [lightAt([-2.6, 1.2, 12], grey(0.8)), lightAt([-6, 7, -3], grey(0.35))],
  };
  return withMaterials(dusk, () => ({ model, ks: grey(0.6), ns: ns.value }));
}
export const phong = stage(() => glossy('phong'));
export const blinn = stage(() => glossy('blinn-phong'));

export const terms = stage(() => withImage(lit.value, { gamma: 1 }));

export const warm = number({ label: m.blinn_phong_warm(), value: 0.9, min: 0, max: 1.5, step: 0.05 });
export const cool = number({ label: m.blinn_phong_cool(), value: 0.7, min: 0, max: 1.5, step: 0.05 });
export const twoLights = stage(() => ({
  ...matte,
  ambient: grey(0.03),
  lights: [
    lightAt([-7, 4, 0], times([1, 0.55, 0.2], warm.value)),
    lightAt([8, 4, 1], times([0.2, 0.5, 1], cool.value)),
  ],
}));

export const brightness = number({ label: m.blinn_phong_brightness(), value: 1.8, min: 0.2, max: 4, step: 0.1 });
export const overflow = swapChoice(m.blinn_phong_overflow(), {
  none: m.blinn_phong_overflow_clamp(),
  'no-clamp': m.blinn_phong_overflow_wrap(),
});
export const bright = stage(() => ({ ...lit.value, lights: [lightAt(light.value, grey(brightness.value))] }));

export const gamma = number({ label: m.blinn_phong_gamma(), value: 2.2, min: 1, max: 4.8, step: 0.1 });
export const encoded = stage(() => withImage(lit.value, { gamma: gamma.value }));
export const halfByte = derived(() => encode(0.5, gamma.value));
