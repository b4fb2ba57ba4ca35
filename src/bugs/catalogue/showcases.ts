import { builtInScene } from '../../scene/library.ts';
import { transformed } from '../../scene/transform.ts';
import type { CameraDescription, MaterialDescription, Scene, Triple } from '../../tracer/description.ts';
import type { BugId } from '../index.ts';

function named(name: string): Scene {
  const scene = builtInScene(name);
  if (!scene) throw new Error(`There is no scene named "${name}"`);
  return scene;
}

function seen(scene: Scene, camera: Partial<CameraDescription>): Scene {
  return { ...scene, camera: { ...scene.camera, ...camera } };
}

function sized(scene: Scene, width: number, height: number): Scene {
  return { ...scene, image: { ...scene.image, width, height } };
}

function repainted(scene: Scene, changes: Record<string, Partial<MaterialDescription>>): Scene {
  const materials = Object.entries(scene.materials).map(([name, old]) => [name, { ...old, ...changes[name] }] as const);
  return { ...scene, materials: Object.fromEntries(materials) };
}

function litBy(scene: Scene, ...lights: [position: Triple, intensity: Triple][]): Scene {
  return { ...scene, lights: lights.map(([position, intensity]) => ({ position, intensity, radius: 0 })) };
}

const [courtyard, glass, knot] = [named('courtyard'), named('glass-ball'), named('knot')];
const PURPLE: Triple = [0.42, 0.07, 0.5];
const matte = repainted(courtyard, {
  floor: { kr: 0 },
  red: { kr: 0 },
  teal: { kr: 0 },
  mirror: { ka: PURPLE, kd: PURPLE, ns: 90, kr: 0 },
});
const close = seen(matte, { eye: [1.2, 0.9, -1], target: [0, -0.15, 4] });
const fewPixels = sized(seen(named('ball'), { fov: 31 }), 16, 9);

const SHOWCASES: Partial<Record<BugId, Scene>> = {
  'pixel-corner': fewPixels,
  'size-minus-one': seen(fewPixels, { fov: 29 }),
  'no-w-divide': seen(courtyard, { eye: [0.5, 0.35, -0.9], near: 0.7 }),
  'direction-not-normalized': seen(matte, { eye: [0, 0.5, 0.4], fov: 60 }),
  'up-parallel': seen(courtyard, { eye: [0, 10, 4], target: [0, 0, 4] }),
  'far-root': close,
  'near-root-only': glass,
  'hits-behind-origin': {
    ...seen(matte, { eye: [0.2, -0.1, 0.6], target: [0.3, 0, 4], fov: 60 }),
    objects: [...matte.objects, { type: 'sphere', center: [2.2, -0.9, -2.5], radius: 0.7, material: 'gold' }],
  },
  'last-hit-wins': { ...close, objects: close.objects.toReversed() },
  'det-epsilon': transformed(knot, 0.235),
  'normal-not-normalized': transformed(close, 1.7),
  'flat-box-missed': matte,
  'shadow-acne': close,
  'peter-panning': {
    ...litBy(
      seen(repainted(matte, { floor: { checker: undefined } }), { eye: [0.2, 2.2, -0.6], target: [0.8, -0.2, 4.3] }),
      [
        [-1, 9, 15],
        [1.2, 1.15, 1.05],
      ],
    ),
    ambient: [0.3, 0.3, 0.36],
    objects: [
      { type: 'plane', normal: [0, 1, 0], d: -1, material: 'floor' },
      {
        type: 'triangle',
        vertices: [
          [-2.2, -1, 5],
          [0.9, -1, 5],
          [0.9, 0.2, 5],
        ],
        material: 'red',
      },
      {
        type: 'triangle',
        vertices: [
          [-2.2, -1, 5],
          [0.9, 0.2, 5],
          [-2.2, 0.2, 5],
        ],
        material: 'red',
      },
      ...matte.objects.filter(({ type }) => type === 'triangle'),
    ],
  },
  'shadow-past-light': named('phong-room'),
  'negative-cosine': litBy(
    close,
    [
      [-7, 3, 5],
      [0.9, 0.8, 0.6],
    ],
    [
      [7, 2, 1],
      [0.3, 0.36, 0.5],
    ],
  ),
  'eta-inverted': glass,
  'no-inside-flip': glass,
  'tir-black': repainted(glass, { glass: { ior: 1 / 1.5 } }),
  'no-clamp': litBy(close, [
    [-4, 7, -2],
    [1.45, 1.35, 1.2],
  ]),
};

/** A scene on which a bug is plain to see. */
export function showcase(id: BugId): Scene {
  return SHOWCASES[id] ?? courtyard;
}
