import { vec3 } from 'gl-matrix';
import { emptyBox, growBox, type Boxes } from '../bvh/box.ts';
import type { ObjectDescription } from '../description.ts';
import type { Material } from '../materials/material.ts';
import { magnitude, newVec3, type Vec3 } from '../vectors.ts';
import { createDisk } from './disk.ts';
import type { MeshData } from './mesh-data.ts';
import { createMesh } from './mesh.ts';
import { createPlane } from './plane.ts';
import type { BoundingSphere, Geometry, Shape } from './shape.ts';
import { createTriangle, faceNormal } from './triangle.ts';

/** Gives the data of the mesh that a scene names in `file`. */
export type MeshSource = (file: string) => MeshData;

function around(center: Vec3, reach: Vec3): Vec3[] {
  return [-1, 1].map(
    (side) => vec3.scaleAndAdd(newVec3(), center, reach, side) as Vec3,
  );
}

/**
 * An object's geometry, and some points whose box holds it. A plane has none.
 */
function createGeometry(
  object: ObjectDescription,
  meshes: MeshSource,
): [Geometry, Vec3[]] {
  switch (object.type) {
    case 'sphere': {
      const { center, radius } = object;
      return [
        { type: 'sphere', center: newVec3(center), radius },
        around(center, [radius, radius, radius]),
      ];
    }
    case 'plane':
      return [{ type: 'plane', ...createPlane(object.normal, object.d) }, []];
    case 'disk': {
      const disk = createDisk(object.center, object.normal, object.radius);
      const [x, y, z] = [disk.normal[0], disk.normal[1], disk.normal[2]];
      const reach = newVec3([
        Math.hypot(y, z),
        Math.hypot(z, x),
        Math.hypot(x, y),
      ]);
      vec3.scale(reach, reach, disk.radius);
      return [{ type: 'disk', ...disk }, around(disk.center, reach)];
    }
    case 'triangle': {
      const triangle = createTriangle(...object.vertices);
      return [
        {
          type: 'triangle',
          ...triangle,
          normal: faceNormal(newVec3(), triangle),
        },
        object.vertices,
      ];
    }
    case 'mesh': {
      const mesh = createMesh(meshes(object.file), object);
      const corners = [0, 3].map((at) =>
        newVec3(mesh.data.bvh.boxes.subarray(at, at + 3)),
      );
      for (const corner of corners)
        vec3.add(
          corner,
          vec3.multiply(corner, corner, mesh.scale),
          mesh.translate,
        );
      return [{ type: 'mesh', mesh }, corners];
    }
  }
}

/** `radius` reaches the farthest part of the shape from its box's middle. */
function sphereAround(box: Boxes, radius: number): BoundingSphere {
  const middle = (axis: number): number => (box[axis]! + box[axis + 3]!) / 2;
  const spare = 1e-12 * Math.max(...box.map(Math.abs));
  return {
    x: middle(0),
    y: middle(1),
    z: middle(2),
    radius: 1.03 * radius + spare,
  };
}

const NOWHERE = newVec3();

/**
 * Every shape has every kind's fields, in one order: code that meets one layout
 * runs faster.
 */
function withOneLayout(shape: Shape): Shape {
  const { type, index, material, magnitude, boundingSphere } = shape;
  const vectors = {
    center: NOWHERE,
    normal: NOWHERE,
    V0: NOWHERE,
    E1: NOWHERE,
    E2: NOWHERE,
  };
  const { center, normal, V0, E1, E2, radius, d, mesh } = {
    ...vectors,
    radius: NaN,
    d: NaN,
    mesh: null,
    ...shape,
  };
  return {
    type,
    index,
    material,
    magnitude,
    boundingSphere,
    center,
    normal,
    V0,
    E1,
    E2,
    radius,
    d,
    mesh,
  } as Shape;
}

/** An object's shape and its box. A plane has no box. */
export function createShape(
  object: ObjectDescription,
  index: number,
  material: Material,
  meshes: MeshSource,
): { shape: Shape; box: Float64Array | undefined } {
  const [geometry, points] = createGeometry(object, meshes);
  const largest = Math.max(
    ...points.map(magnitude),
    geometry.type === 'plane' ? Math.abs(geometry.d) : 0,
    geometry.type === 'mesh' ? magnitude(geometry.mesh.translate) : 0,
  );
  const shape = withOneLayout({
    ...geometry,
    index,
    material,
    magnitude: largest,
    boundingSphere: null,
  });
  if (geometry.type === 'plane') return { shape, box: undefined };

  const box = new Float64Array(6);
  emptyBox(box, 0);
  for (const point of points) growBox(box, 0, point, 0, 0);
  const middle = vec3.lerp(newVec3(), box, box.slice(3), 0.5);
  const radius =
    'radius' in geometry
      ? geometry.radius
      : Math.max(...points.map((point) => vec3.distance(point, middle)));
  if (geometry.type !== 'sphere')
    shape.boundingSphere = sphereAround(box, radius);
  // The points were rounded, so the box gets a margin.
  return {
    shape,
    box: box.map(
      (side, at) => side + (at < 3 ? -8 : 8) * Number.EPSILON * largest,
    ),
  };
}
