import { vec3 } from 'gl-matrix';
import { bounceAt, type Bounce } from './cast-ray.ts';
import type { Scene } from './description.ts';
import { directionToColor } from './encode.ts';
import { newHit } from './hit.ts';
import { primaryRay, tracePixel, uvPixel } from './pixel.ts';
import { MISS, type Ray } from './ray.ts';
import type { Shape } from './shapes/shape.ts';
import type { Tracer } from './tracer.ts';
import { newVec3, type Vec3 } from './vectors.ts';

/**
 * One way to look at a scene: three numbers for each pixel, and the colour that
 * stands for them.
 */
export interface Buffer {
  sample: (out: Vec3, i: number, j: number) => unknown;
  /**
   * Turns a sample into a colour in [0, 1], in place. Absent where it already
   * is one.
   */
  toColor?: (sample: Vec3) => unknown;
  /**
   * Absent in the debug buffers, whose bytes stay proportional to their values.
   */
  gamma?: number;
}

const hit = newHit();
const discarded = newVec3();

function grey(out: Vec3, value: number): void {
  vec3.set(out, value, value, value);
}

/**
 * Samples something about the first surface in each pixel, or gives `miss`
 * where there is none.
 */
function ofSurface(
  tracer: Tracer,
  miss: number,
  read: (out: Vec3, shape: Shape, ray: Ray) => unknown,
): Buffer {
  return {
    sample(out, i, j) {
      const ray = primaryRay(tracer, i, j);
      const shape = tracer.stages.nearestHit(hit, tracer, ray);
      grey(out, miss);
      if (shape) read(out, shape, ray);
    },
  };
}

/**
 * Traces each pixel in full, then samples what was left in the first bounce's
 * working space.
 */
function ofShading(
  tracer: Tracer,
  miss: number,
  read: (out: Vec3, bounce: Bounce) => unknown,
): Buffer {
  const bounce = bounceAt(tracer, 0);
  return {
    sample(out, i, j) {
      tracePixel(discarded, tracer, i, j);
      grey(out, miss);
      if (bounce.hit.t !== MISS) read(out, bounce);
    },
  };
}

function term(
  name: 'ambient' | 'diffuse' | 'specular' | 'reflection',
): (tracer: Tracer) => Buffer {
  return (tracer) =>
    ofShading(tracer, 0, (out, bounce) => vec3.copy(out, bounce[name]));
}

/**
 * Steps round the colour wheel by the golden angle, so that neighbouring
 * numbers look unalike.
 */
function objectColor(sample: Vec3): void {
  const hue = sample[0] * Math.PI * (3 - Math.sqrt(5));
  const channel = (third: number): number =>
    0.58 + 0.36 * Math.cos(hue - (third * 2 * Math.PI) / 3);
  if (sample[0] < 0) grey(sample, 0);
  else vec3.set(sample, channel(0), channel(1), channel(2));
}

/**
 * Counts intersection tests, in a copy of the tracer whose tests are wrapped.
 */
function cost(tracer: Tracer): Buffer {
  let tests = 0;
  const counted =
    <Arguments extends unknown[]>(test: (...values: Arguments) => number) =>
    (...values: Arguments): number => {
      tests++;
      return test(...values);
    };
  const { stages, world } = tracer;
  const counting: Tracer = {
    ...tracer,
    stages: {
      ...stages,
      intersectSphere: counted(stages.intersectSphere),
      intersectPlane: counted(stages.intersectPlane),
      intersectDisk: counted(stages.intersectDisk),
      intersectTriangle: counted(stages.intersectTriangle),
    },
  };
  const oneLitHit = Math.max(
    1,
    world.shapes.length * (1 + world.lights.length),
  );
  return {
    sample(out, i, j) {
      tests = counting.rays = 0;
      tracePixel(discarded, counting, i, j);
      tracer.rays += counting.rays;
      grey(out, tests);
    },
    toColor: (sample) => grey(sample, sample[0] / (sample[0] + oneLitHit)),
  };
}

export const buffers = {
  color: (tracer, scene) => ({
    sample: (out, i, j) => tracePixel(out, tracer, i, j),
    gamma: scene.image.gamma,
  }),
  uv: (tracer) => ({ sample: (out, i, j) => uvPixel(out, tracer, i, j) }),
  direction: (tracer) => ({
    sample: (out, i, j) => vec3.copy(out, primaryRay(tracer, i, j).direction),
    toColor: (sample) => directionToColor(sample, sample),
  }),
  normal: (tracer) => ({
    ...ofSurface(tracer, 0, (out) => vec3.copy(out, hit.normal)),
    toColor: (sample) =>
      vec3.squaredLength(sample) > 0 && directionToColor(sample, sample),
  }),
  depth(tracer, { camera }) {
    const midGrey = vec3.distance(camera.eye, camera.target);
    return {
      ...ofSurface(tracer, 0, (out) => grey(out, hit.t)),
      toColor: (sample) =>
        sample[0] > 0 && grey(sample, 1 / (1 + (sample[0] / midGrey) ** 2)),
    };
  },
  object: (tracer) => ({
    ...ofSurface(tracer, -1, (out, shape) => grey(out, shape.index)),
    toColor: objectColor,
  }),
  barycentric: (tracer) =>
    ofSurface(tracer, 0, (out, shape, ray) => {
      if (shape.type === 'triangle')
        tracer.stages.intersectTriangle(ray, shape, out);
    }),
  shadow: (tracer) =>
    ofShading(tracer, 1, (out, { lit }) =>
      grey(out, lit / Math.max(1, tracer.world.lights.length)),
    ),
  ambient: term('ambient'),
  diffuse: term('diffuse'),
  specular: term('specular'),
  reflection: term('reflection'),
  cost,
} satisfies Record<string, (tracer: Tracer, scene: Scene) => Buffer>;

export type BufferName = keyof typeof buffers;

export function isBufferName(name: string): name is BufferName {
  return Object.hasOwn(buffers, name);
}
