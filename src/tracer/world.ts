import type { Assets } from './assets.ts';
import { buildBvh } from './bvh/build.ts';
import { newTree, type Tree } from './bvh/walk.ts';
import type { MaterialDescription, Scene } from './description.ts';
import { gatherEmitters, type Emitters } from './lights/emitters.ts';
import { createEnvironment, type Environment } from './lights/environment.ts';
import type { Light } from './lights/light.ts';
import type { LightSource } from './lights/sample-light.ts';
import { createMaterial, PLAIN, type Material } from './materials/material.ts';
import { createShape } from './shapes/create.ts';
import type { LoadedMesh } from './shapes/geometry.ts';
import type { Shape } from './shapes/shape.ts';
import { newVec3, type Vec3 } from './vectors.ts';

/** All that a ray can meet, in the form in which the stages read it. */
export interface World {
  /** The shapes in the tree, in the order of its leaves, and then the rest. */
  shapes: Shape[];
  /** Where the rest start: planes, or all the shapes if there are few. */
  firstUnbounded: number;
  tree: Tree | null;
  lights: Light[];
  emitters: Emitters | null;
  environment: Environment | null;
  /** Those three together. */
  sources: LightSource[];
  ambient: Vec3;
  background: Vec3;
  sky: Vec3;
  /** Whatever a swapped search keeps about this world. */
  cache: unknown;
}

/** With no more bounded shapes than this, testing them all beats a tree. */
const FEW = 5;

/**
 * The objects' indices in an order that depends only on what they are, with
 * copies left out. So when two tie for a hit, the order of the file does not
 * decide.
 */
function canonicalOrder({ objects }: Scene): number[] {
  const indices = new Map(
    objects
      .map((object, index) => [JSON.stringify(object), index] as const)
      .reverse(),
  );
  return [...indices.keys()].sort().map((key) => indices.get(key)!);
}

/** The part of a world that is slow to make. Objects and materials decide it. */
export type Arrangement = Pick<
  World,
  'shapes' | 'firstUnbounded' | 'tree' | 'emitters'
>;

/** Makes each value the first time that it is asked for. */
function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

function createShapes(scene: Scene, { meshes, images }: Assets): Shape[] {
  const materialOf = once((each: MaterialDescription): Material =>
    createMaterial(each, images),
  );
  const ownMaterials = once((file: string) => {
    const { materials, faceMaterials } = meshes(file);
    return faceMaterials.length > 0 ? materials.map(materialOf) : null;
  });
  const dataOf = once(meshes);
  const rightHanded = scene.camera.handedness === 'right';

  return canonicalOrder(scene).map((index) => {
    const object = scene.objects[index]!;
    const { material: name } = object;
    const material = materialOf(
      name === undefined ? PLAIN : scene.materials[name]!,
    );
    const meshOf = (file: string): LoadedMesh => ({
      data: dataOf(file),
      materials: name === undefined ? ownMaterials(file) : null,
    });
    return createShape(object, { index, material, rightHanded }, meshOf);
  });
}

export function arrangeShapes(scene: Scene, assets: Assets): Arrangement {
  const shapes = createShapes(scene, assets);
  const emitters = gatherEmitters(shapes);
  const bounded = shapes.filter(({ bounds }) => bounds);
  if (bounded.length <= FEW)
    return { shapes, firstUnbounded: 0, tree: null, emitters };

  const boxes = new Float64Array(6 * bounded.length);
  bounded.forEach(({ bounds }, item) => boxes.set(bounds!, 6 * item));
  const { bvh, order } = buildBvh(boxes);
  return {
    shapes: [
      ...Array.from(order, (item) => bounded[item]!),
      ...shapes.filter(({ bounds }) => !bounds),
    ],
    firstUnbounded: bounded.length,
    tree: newTree(bvh),
    emitters,
  };
}

export function createWorld(
  scene: Scene,
  { shapes, firstUnbounded, tree, emitters }: Arrangement,
  { images }: Assets,
): World {
  const lights = scene.lights.map(
    ({ position, intensity, radius, falloff = false }, index): Light => ({
      type: 'point',
      index,
      position: newVec3(position),
      intensity: newVec3(intensity),
      radius,
      falloff,
    }),
  );
  const { environment: around, camera } = scene;
  const environment = around
    ? createEnvironment(around, images(around.file), camera.handedness)
    : null;
  return {
    shapes,
    firstUnbounded,
    tree,
    lights,
    emitters,
    environment,
    sources: [...lights, emitters, environment].filter((each) => each !== null),
    ambient: newVec3(scene.ambient),
    background: newVec3(scene.background),
    sky: newVec3(scene.sky ?? scene.background),
    cache: null,
  };
}
