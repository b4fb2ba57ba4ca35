import { buildBvh } from './bvh/build.ts';
import { newTree, type Tree } from './bvh/walk.ts';
import type { Scene } from './description.ts';
import type { Light } from './lights/light.ts';
import { createMaterial } from './materials/material.ts';
import { createShape, type MeshSource } from './shapes/create.ts';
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
  ambient: Vec3;
  background: Vec3;
  sky: Vec3;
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
export type Arrangement = Pick<World, 'shapes' | 'firstUnbounded' | 'tree'>;

export function arrangeShapes(scene: Scene, meshes: MeshSource): Arrangement {
  const materials = new Map(
    Object.entries(scene.materials).map(([name, each]) => [
      name,
      createMaterial(each),
    ]),
  );
  const all = canonicalOrder(scene).map((index) => {
    const object = scene.objects[index]!;
    return createShape(object, index, materials.get(object.material)!, meshes);
  });
  const bounded = all.filter(({ box }) => box);
  if (bounded.length <= FEW)
    return {
      shapes: all.map(({ shape }) => shape),
      firstUnbounded: 0,
      tree: null,
    };

  const boxes = new Float64Array(6 * bounded.length);
  bounded.forEach(({ box }, item) => boxes.set(box!, 6 * item));
  const { bvh, order } = buildBvh(boxes);
  const arranged = [
    ...Array.from(order, (item) => bounded[item]!),
    ...all.filter(({ box }) => !box),
  ];
  return {
    shapes: arranged.map(({ shape }) => shape),
    firstUnbounded: bounded.length,
    tree: newTree(bvh),
  };
}

export function createWorld(
  scene: Scene,
  { shapes, firstUnbounded, tree }: Arrangement,
): World {
  return {
    shapes,
    firstUnbounded,
    tree,
    lights: scene.lights.map(({ position, intensity, radius }, index) => ({
      index,
      position: newVec3(position),
      intensity: newVec3(intensity),
      radius,
    })),
    ambient: newVec3(scene.ambient),
    background: newVec3(scene.background),
    sky: newVec3(scene.sky ?? scene.background),
  };
}
