import { vec3 } from 'gl-matrix';
import { emptyBox, growBox, type Boxes } from '../bvh/box.ts';
import type { ObjectDescription, Triple } from '../description.ts';
import { RELATIVE_OFFSET } from '../interaction/hit.ts';
import { magnitude, newVec3, type Vec3 } from '../vectors.ts';
import { createGeometry, type LoadedMesh } from './geometry.ts';
import type { Geometry, Shape } from './shape.ts';
import { createTransform, pointToWorld, type Transform } from './transform.ts';

function transformOf(object: ObjectDescription): Transform | null {
  const { type, scale, rotate, translate } = object;
  const placed = type === 'mesh' || (scale ?? rotate ?? translate);
  return placed ? createTransform(object) : null;
}

/** A triangle or a quad with its corners in the world. Null for the others. */
function withMovedCorners(
  object: ObjectDescription,
  transform: Transform,
): ObjectDescription | null {
  const point = (p: Triple): Triple =>
    pointToWorld([0, 0, 0], p, transform) as Triple;
  const edge = (e: Triple): Triple =>
    vec3.transformMat3([0, 0, 0], e, transform.matrix) as Triple;
  if (object.type === 'triangle') {
    const { type, material, vertices } = object;
    return { type, material, vertices: vertices.map(point) as typeof vertices };
  }
  if (object.type !== 'quad') return null;
  const { type, material, corner, u, v } = object;
  return { type, material, corner: point(corner), u: edge(u), v: edge(v) };
}

function boxOf(points: Vec3[]): Boxes {
  const box = new Float64Array(6);
  emptyBox(box, 0);
  for (const point of points) growBox(box, 0, point, 0, 0);
  return box;
}

/** The eight corners of a box, in the world. */
function cornersOf(box: Boxes, transform: Transform): Vec3[] {
  return Array.from({ length: 8 }, (_, bits) => {
    const sides = [0, 1, 2].map(
      (axis) => box[axis + 3 * ((bits >> axis) & 1)]!,
    );
    return pointToWorld(newVec3(), newVec3(sides), transform);
  });
}

/** Brings a flat light a hair forward, to win over a ceiling in its plane. */
function standOut(geometry: Geometry, points: Vec3[]): void {
  if (!('normal' in geometry) || geometry.type === 'plane') return;
  const step = RELATIVE_OFFSET * Math.max(...points.map(magnitude));
  const move = (point: Vec3): Vec3 =>
    vec3.scaleAndAdd(newVec3(), point, geometry.normal, step) as Vec3;
  points.push(...points.map(move));
  if (geometry.type === 'triangle') geometry.V0 = move(geometry.V0);
  else if (geometry.type === 'disk') geometry.d += step;
  else
    geometry.quad.d += step * vec3.dot(geometry.quad.normal, geometry.normal);
}

/** Past this, a squashed shape's error bound would show in the picture. */
const MOST_SQUASH = 1e6;

function magnitudeOf(
  geometry: Geometry,
  points: Vec3[],
  transform: Transform | null,
): number {
  const distance = geometry.type === 'plane' ? Math.abs(geometry.d) : 0;
  const own = Math.max(distance, ...points.map(magnitude));
  if (!transform) return own;
  // Rounding along an axis that was squashed spreads to those that were not.
  const squash = Math.min(MOST_SQUASH, transform.most / transform.least);
  return squash * (own * transform.most + magnitude(transform.translate));
}

const NOWHERE = newVec3();

/**
 * Every shape has every kind's fields, in one order: code that meets one layout
 * runs faster.
 */
const LAYOUT = {
  type: 'sphere',
  index: 0,
  material: null,
  transform: null,
  rightHanded: false,
  magnitude: NaN,
  bounds: null,
  emitter: null,
  center: NOWHERE,
  normal: NOWHERE,
  V0: NOWHERE,
  E1: NOWHERE,
  E2: NOWHERE,
  radius: NaN,
  d: NaN,
  quad: null,
  box: null,
  mesh: null,
};

export function createShape(
  object: ObjectDescription,
  own: Pick<Shape, 'index' | 'material' | 'rightHanded'>,
  meshOf: (file: string) => LoadedMesh,
): Shape {
  const placing = transformOf(object);
  const moved = placing && withMovedCorners(object, placing);
  const transform = moved ? null : placing;
  const [geometry, local] = createGeometry(moved ?? object, meshOf);
  // A mirror image has its corners in the other order, but the same outer side.
  if (moved && placing.determinant < 0 && 'normal' in geometry)
    vec3.negate(geometry.normal, geometry.normal);
  const points = [...local];
  if (own.material.glows) standOut(geometry, points);

  const largest = magnitudeOf(geometry, points, transform);
  const shape: Shape = {
    ...LAYOUT,
    ...geometry,
    ...own,
    transform,
    magnitude: largest,
  };
  if (geometry.type === 'plane') return shape;

  const box = boxOf(transform ? cornersOf(boxOf(points), transform) : points);
  // The points were rounded, so the box gets a margin.
  shape.bounds = box.map(
    (side, at) => side + (at < 3 ? -8 : 8) * Number.EPSILON * largest,
  );
  return shape;
}
