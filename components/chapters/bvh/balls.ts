import courtyard from 'scene:courtyard';
import { buildNode, type Item } from '../../../src/tracer/bvh/plain.ts';
import type { Triple } from '../../../src/tracer/description.ts';
import { MISS } from '../../../src/tracer/ray.ts';
import { Random } from '../../../src/tracer/sampling/random.ts';
import type { Shape } from '../../../src/tracer/shapes/shape.ts';
import type { Swap } from '../../../src/tracer/stages.ts';
import { createWhittedTracer } from '../../../src/tracer/assemble-tracer.ts';
import { add, range, rectangle, type Pair } from '../../kit.ts';

// Spheres in the plane z = 0, so that their tree can be drawn flat.

export const RADIUS = 0.17;
const random = new Random().seed(3);
const cluster = (count: number, [x, y]: Pair, [width, height]: Pair): Triple[] =>
  range(count).map(() => [x + width * random.next(), y + height * random.next(), 0]);
const CENTRES = [
  ...cluster(20, [1.1, 0.5], [1.6, 1.7]),
  ...cluster(6, [3.8, 0.5], [5.6, 1.4]),
  ...cluster(6, [3.8, 2.8], [5.6, 1.7]),
];

/** What has been tested since these were cleared: each box, with whether the ray entered it, and each shape. */
export const tested = { boxes: new Map<Float64Array, boolean>(), shapes: new Set<Shape>() };
const watching: Swap = (stages) => ({
  intersectBox(box, at, boxRay) {
    const t = stages.intersectBox(box, at, boxRay);
    tested.boxes.set(box, t !== MISS);
    return t;
  },
  intersect(ray, shape, ...rest) {
    tested.shapes.add(shape);
    return stages.intersect(ray, shape, ...rest);
  },
});
export const { stages, world } = createWhittedTracer(
  { ...courtyard, objects: CENTRES.map((center) => ({ type: 'sphere', center, radius: RADIUS, material: 'red' })) },
  { swaps: [watching] },
);

export const placeOf = (shape: Shape): Triple => CENTRES[shape.index] ?? [0, 0, 0];

export const ITEMS = world.shapes.map((shape): Item => ({
  shape,
  box: Float64Array.from([-RADIUS, RADIUS].flatMap((side) => add(placeOf(shape), [side, side, side]))),
}));
export const ROOT = buildNode(ITEMS);

export function outline([left = 0, bottom = 0, , right = 0, top = 0]: Float64Array): Pair[] {
  return rectangle([left, right], [bottom, top]);
}
