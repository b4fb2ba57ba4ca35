import courtyard from 'scene:courtyard';
import type { Scene, Triple } from '../../../src/tracer/description.ts';
import { newHit, type Hit } from '../../../src/tracer/interaction/hit.ts';
import { MISS } from '../../../src/tracer/ray.ts';
import { intersectSphere } from '../../../src/tracer/shapes/sphere.ts';
import { createWhittedTracer } from '../../../src/tracer/assemble-tracer.ts';
import { along, range, rayOf, type Point } from '../../kit.ts';

// A flat world: every ray stays in the plane z = 0.

export const EYE: Triple = [0.8, 2.3, 0];
export const PUPIL = 0.16;
export const LIGHT: Triple = [5, 4.5, 0];
const OFF_THE_PAGE = 14;

export const flatland: Scene = {
  ...courtyard,
  lights: [{ position: LIGHT, intensity: [1, 1, 1], radius: 0 }],
  objects: [
    { type: 'plane', normal: [0, 1, 0], d: 0, material: 'floor' },
    { type: 'plane', normal: [1, 0, 0], d: 9.6, material: 'floor' },
    { type: 'sphere', center: [4.6, 0.6, 0], radius: 0.6, material: 'teal' },
    { type: 'sphere', center: [7.4, 1, 0], radius: 1, material: 'red' },
  ],
};

const tracer = createWhittedTracer(flatland);

interface Leg {
  end: Point;
  hit: Hit | undefined;
  seen: boolean;
}

function follow(from: Point, angle: number): Leg {
  const ray = rayOf(from, [Math.cos(angle), Math.sin(angle)]);
  const hit = newHit();
  const shape = tracer.stages.nearestHit(hit, tracer, ray);
  const toEye = from === EYE ? MISS : intersectSphere({ ...ray, maxt: hit.t }, { center: EYE, radius: PUPIL });
  const end = along(from, ray.direction, Math.min(toEye, hit.t, OFF_THE_PAGE));
  return { end, hit: shape ? hit : undefined, seen: toEye !== MISS };
}

export interface Path {
  points: Point[];
  useful: boolean;
}

/** Rays from the light, each scattered once. The golden ratio spreads the scattering evenly. */
export function fromLight(count: number): Path[] {
  return range(count).map((index) => {
    const { end, hit, seen } = follow(LIGHT, (2 * Math.PI * (index + 0.5)) / count);
    // The floor ends at the edge of the page.
    if (seen || !hit || end[0] < 0) return { points: [LIGHT, end], useful: seen };
    const scatter = Math.asin(2 * (((index * (Math.sqrt(5) - 1)) / 2) % 1) - 1);
    const second = follow(hit.offsetOrigin, Math.atan2(hit.normal[1], hit.normal[0]) + scatter);
    return { points: [LIGHT, end, second.end], useful: second.seen };
  });
}

/** Rays from the eye, each continued to the light where nothing is in the way. */
export function fromEye(count: number): Path[] {
  return range(count).map((index) => {
    const { end, hit } = follow(EYE, 0.12 - (0.85 * (index + 0.5)) / count);
    const lit = hit && tracer.world.lights.some((light) => !tracer.stages.inShadow(tracer, hit, light.position));
    return { points: lit ? [EYE, end, LIGHT] : [EYE, end], useful: true };
  });
}
