import { signal } from '@preact/signals';
import type { JobPicture } from '../../../src/jobs/assets.ts';
import * as m from '../../../src/messages/messages.js';
import { generatedImage } from '../../../src/scene/generated-images.ts';
import { getRayManual } from '../../../src/tracer/camera/get-ray.ts';
import type { TextureDescription, Triple } from '../../../src/tracer/description.ts';
import { encode } from '../../../src/tracer/encode.ts';
import { MISS, newRay, pointAt } from '../../../src/tracer/ray.ts';
import { createMeshData } from '../../../src/tracer/shapes/mesh-data.ts';
import { createQuad } from '../../../src/tracer/shapes/quad.ts';
import { whittedStages } from '../../../src/tracer/whitted-stages.ts';
import type { TextureImage } from '../../../src/tracer/textures/image.ts';
import { newVec3 } from '../../../src/tracer/vectors.ts';
import {
  angle,
  cameraVector,
  choice,
  derived,
  degreesOf,
  integer,
  number,
  pixelOf,
  polar,
  rig,
  swapChoice,
  vector,
  type Pair,
  type Rig,
  type Setup,
} from '../../kit.ts';
import type { VectorParam } from '../../state/vector.ts';
import { grey, mesh, withImage, withMaterials } from '../scenes.ts';
import {
  BLOCKY,
  faceOn,
  LEANING,
  PLANET,
  POSTER,
  STILL_LIFE,
  texture,
  threeShapes,
  tiledFloor,
  TOADSTOOL,
} from './scenes.ts';

export const stages = whittedStages('left');
export const GAMMA = STILL_LIFE.image.gamma;

export const pictures = choice(m.textures_pictures(), { on: m.shared_on(), off: m.shared_off() });
export const eye = cameraVector('eye', STILL_LIFE.camera.eye);
export const opening = rig(
  derived(() =>
    pictures.value === 'on' ? STILL_LIFE : withMaterials(STILL_LIFE, () => ({ texture: undefined, kd: grey(0.6) })),
  ),
  { eye },
);

const uvParam = (label: string, value: Pair, min = 0, max = 1): VectorParam<Pair> =>
  vector({ label, value, min, max, step: 0.01, axes: 'uv' });

export const uv = uvParam(m.textures_uv(), [0.37, 0.79], 0.01, 0.99);

/** Cut to two decimals, not rounded, so that a printed 4.00 is never in texel 3. */
const cut = (value: number): number => Math.floor(100 * value + 1e-9) / 100;
export const inTexels = derived(() => {
  const { width, height } = generatedImage(TOADSTOOL);
  const [across, down] = [cut(width * uv.value[0]), cut(height * (1 - uv.value[1]))];
  return { across, down, column: Math.floor(across), row: Math.floor(down) };
});

export const poster = rig(POSTER, { width: 360, height: 360 });
export const pixel = pixelOf(poster, [150, 120]);
/** Null where the pixel's ray misses the quad. */
export const posterUv = derived(() => {
  const quad = createQuad(LEANING.corner, LEANING.u, LEANING.v);
  const ray = getRayManual(newRay(), poster.camera, pixel.value[0] + 0.5, pixel.value[1] + 0.5);
  const t = stages.intersectQuad(ray, quad);
  return t === MISS ? null : stages.quadUv(newVec3(), quad, pointAt(newVec3(), ray, t));
});

export const longitude = angle(m.textures_longitude(), 'texU', -60, -179, 179);
export const latitude = angle(m.textures_latitude(), 'texV', 35, -89, 89);

export function onGlobe(round: number, up: number): Triple {
  const [ring, y] = polar(up);
  const [x, z] = polar(round, ring);
  return [x, y, z];
}
export const globeUv = derived(() => stages.sphereUv(newVec3(), onGlobe(longitude.value, latitude.value)));
export const map = rig(faceOn(texture(PLANET), { aspect: 2 }));

export const uv0 = uvParam(m.textures_corner_uv({ corner: 0 }), [0.05, 0.3]);
export const uv1 = uvParam(m.textures_corner_uv({ corner: 1 }), [0.95, 0.3]);
export const uv2 = uvParam(m.textures_corner_uv({ corner: 2 }), [0.5, 0.98]);
export const CORNERS: Triple[] = [
  [-0.85, -0.65, 0],
  [0.85, -0.65, 0],
  [0, 0.75, 0],
];
export const triangle = rig({
  ...faceOn(BLOCKY),
  background: grey(0.02),
  sky: undefined,
  objects: [mesh('triangle', 'picture', [0, 0, 0])],
});
export const withTriangle = derived((): Setup => {
  const uvs = Float32Array.from([uv0, uv1, uv2].flatMap(({ value }) => value));
  const [corners, none] = [Int32Array.of(0, 1, 2), new Int32Array()];
  const data = createMeshData({
    positions: Float64Array.from(CORNERS.flat()),
    corners,
    normals: new Float32Array(),
    normalCorners: none,
    uvs,
    uvCorners: corners,
    faceMaterials: none,
    materials: [],
  });
  return { meshes: [{ name: 'triangle', key: uvs.join(), data }] };
});

const GRIDDED = threeShapes('builtin:uv-grid');
export const shapesEye = cameraVector('eye', GRIDDED.camera.eye);
export const gridded = rig(
  { ...GRIDDED, objects: GRIDDED.objects.filter(({ type }) => type !== 'plane') },
  { eye: shapesEye },
);

export const subject = choice(m.textures_subject(), {
  map: m.textures_subject_map(),
  toadstool: m.textures_subject_toadstool(),
});
export const zoom = number({ label: m.textures_zoom(), value: 12, stops: [1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24] });

function closeUp(filter: TextureDescription['filter']): Rig {
  const scene = derived(() =>
    subject.value === 'map'
      ? faceOn(texture(PLANET, { filter }), { aspect: 2 })
      : faceOn(texture(TOADSTOOL, { filter })),
  );
  return rig(scene, { width: 360, fov: derived(() => 2 * degreesOf([zoom.value, 1])) });
}
export const nearest = closeUp('nearest');
export const bilinear = closeUp('bilinear');

export const LEVELS = [0.2, 1, 0.6, 0.1];
const ROW: TextureImage = { width: LEVELS.length, height: 1, texels: Float32Array.from(LEVELS.flatMap(grey)) };

/** What a filter reads at x, counted in texels from the first one's centre. */
export function readRow(filter: 'lookUpNearest' | 'lookUpBilinear', x: number): number {
  return stages[filter](newVec3(), ROW, (x + 0.5) / ROW.width, 0.5)[0];
}
export const place = number({ label: m.textures_place(), sym: 'x', value: 0.25, min: 0, max: 3, step: 0.05 });
export const blend = derived(() => {
  const column = Math.min(Math.floor(place.value), LEVELS.length - 2);
  const past = place.value - column;
  const value = readRow('lookUpBilinear', place.value);
  return { left: LEVELS[column], right: LEVELS[column + 1], leftWeight: 1 - past, rightWeight: past, value };
});

export const between = vector({
  label: m.textures_between(),
  sym: 'p',
  value: [0.25, 0.4],
  min: 0,
  max: 1,
  step: 0.05,
});
export const weights = derived(() => {
  const [x, y] = between.value;
  const [left, upper] = [1 - x, 1 - y];
  return { left, upper, each: [left * upper, x * upper, left * y, x * y] };
});

export const copies = number({ label: m.textures_copies(), value: 0.5, min: 0.2, max: 3, step: 0.1 });
export const samples = number({ label: m.shared_samples(), value: 1, stops: [1, 4, 16, 64], whole: true });
export const floorEye = cameraVector('eye', tiledFloor(1, 1).camera.eye);
export const floor = rig(
  derived(() => tiledFloor(copies.value, samples.value)),
  { eye: floorEye },
);

export const decoding = swapChoice(m.textures_decoding(), {
  'texture-not-linear': m.textures_decoding_divided(),
  none: m.textures_decoding_linear(),
});
export const flat = rig(faceOn(BLOCKY));

export const byte = integer({ label: m.textures_byte(), value: 128, min: 0, max: 255 });
export const trip = derived(() => {
  const [divided, linear] = [byte.value / 255, stages.srgbToLinear(byte.value)];
  return { divided, linear, wrong: encode(divided, GAMMA), right: encode(linear, GAMMA) };
});

export const light = number({ label: m.shared_light(), sym: 'I', value: 2, min: 0.1, max: 3, step: 0.1 });
const lit = derived(() => faceOn(BLOCKY, { light: light.value }));
export const litLinear = rig(lit);
export const litBytes = rig(derived(() => withImage(lit.value, { gamma: 1 })));

export const share = number({ label: m.textures_share(), value: 0.5, min: 0, max: 1, step: 0.05 });

export const brought = signal<JobPicture>();
export const ownEye = cameraVector('eye', GRIDDED.camera.eye);
export const own = rig(
  derived(() => {
    const picture = brought.value;
    return picture ? threeShapes(picture.name, picture.data.width / picture.data.height) : threeShapes(PLANET, 2);
  }),
  { eye: ownEye },
);
export const withBrought = derived((): Setup => ({ pictures: brought.value && [brought.value] }));
