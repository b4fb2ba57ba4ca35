import { vec3, vec4 } from 'gl-matrix';
import type { Triple } from '../../src/tracer/description.ts';
import { newRay, type Ray } from '../../src/tracer/ray.ts';
import { normalize, radians, type Mat4 } from '../../src/tracer/vectors.ts';
import type { Point } from './sheet.ts';

// gl-matrix in expression form. Diagrams handle few points, so each result can be a new array.

export type Quad = [number, number, number, number];

/** Adds a third coordinate of 0, or drops a fourth. */
export function triple(point: Point | Quad): Triple {
  return [point[0], point[1], (point as ArrayLike<number>)[2] ?? 0];
}

export function add(...points: Point[]): Triple {
  return points.reduce<Triple>((sum, point) => vec3.add(sum, sum, triple(point)) as Triple, [0, 0, 0]);
}

export function subtract(a: Point, b: Point): Triple {
  return vec3.subtract([0, 0, 0], triple(a), triple(b)) as Triple;
}

export function times(point: Point, factor: number): Triple {
  return vec3.scale([0, 0, 0], triple(point), factor) as Triple;
}

/** The point reached from `start` by `amount` times a direction. */
export function along(start: Point, direction: Point, amount: number): Triple {
  return add(start, times(direction, amount));
}

export function mix(a: Point, b: Point, amount: number): Triple {
  return along(a, subtract(b, a), amount);
}

export function dot(a: Point, b: Point): number {
  return vec3.dot(triple(a), triple(b));
}

export function cross(a: Point, b: Point): Triple {
  return vec3.cross([0, 0, 0], triple(a), triple(b)) as Triple;
}

export function length(point: Point): number {
  return vec3.length(triple(point));
}

export function unit(point: Point): Triple {
  return normalize([0, 0, 0], triple(point)) as Triple;
}

/** A matrix times a point, with no divide. A point of three coordinates gets w = 1. */
export function transform(matrix: Mat4, point: Point | Quad): Quad {
  return vec4.transformMat4([0, 0, 0, 0], point.length === 4 ? (point as Quad) : [...triple(point), 1], matrix) as Quad;
}

export function divideByW([x, y, z, w]: Quad): Triple {
  return times([x, y, z], 1 / w);
}

/** The flat vector at an angle in degrees, anticlockwise from +x. */
export function polar(degrees: number, size = 1): [number, number] {
  return [size * Math.cos(radians(degrees)), size * Math.sin(radians(degrees))];
}

export function degreesOf(direction: Point): number {
  return (Math.atan2(direction[1], direction[0]) * 180) / Math.PI;
}

/** The ray from a point along a direction of length 1. */
export function rayOf(origin: Point, direction: Point): Ray {
  return { ...newRay(), origin: triple(origin), direction: triple(direction) };
}

/** The numbers 0, 1, … up to but not including `count`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
