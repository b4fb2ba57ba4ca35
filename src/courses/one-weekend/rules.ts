import { vec3 } from 'gl-matrix';
import { directionToColor } from '../../tracer/encode.ts';
import { newHit } from '../../tracer/interaction/hit.ts';
import { schlick } from '../../tracer/materials/microfacets.ts';
import { cosineBeyond } from '../../tracer/materials/refract.ts';
import { MISS } from '../../tracer/ray.ts';
import { squareToCap } from '../../tracer/sampling/directions.ts';
import { scramble } from '../../tracer/sampling/random.ts';
import type { Swap } from '../../tracer/stages.ts';
import { newVec3, normalize, type Vec3 } from '../../tracer/vectors.ts';
import { truncating } from '../parts.ts';

// The ways in which the editions of Ray Tracing in One Weekend trace, as swaps on the path integrator.

export const skyAndBytes: Swap = () => ({
  encode: truncating(255.999),
  background: (out, world, direction) => vec3.lerp(out, world.background, world.sky, 0.5 * (direction[1] + 1)) as Vec3,
});

/** The first picture has no rays. */
export function gradient(blue: number, risesUpward: boolean): Swap {
  return () => ({
    traceSample(out, { camera: { width, height } }, i, j) {
      const down = j / (height - 1);
      return vec3.set(out, i / (width - 1), risesUpward ? 1 - down : down, blue) as Vec3;
    },
  });
}

const first = newHit();

/** A hit shows its normal, or its material's colour. */
export function unlit(shows: 'normal' | 'color'): Swap {
  return () => ({
    tracePath(out, tracer, ray) {
      if (!this.nearestHit(first, tracer, ray)) return this.background(out, tracer.world, ray.direction);
      return shows === 'normal' ? directionToColor(out, first.normal) : (vec3.copy(out, first.material.kd) as Vec3);
    },
  });
}

/** A random point inside the unit sphere, or on it. */
type Spread = 'ball' | 'unit';

export interface Scattering {
  /** What is added to the normal, or an even hemisphere. */
  matte: Spread | 'hemisphere';
  /** What is added to a metal's reflection. */
  fuzz: Spread;
}

const offset = newVec3();

function randomPoint(square: Vec3, spread: Spread): Vec3 {
  squareToCap(offset, square, 2);
  if (spread === 'unit') return offset;
  const third = (scramble((square[0] * 2 ** 32) ^ scramble(square[1] * 2 ** 32)) >>> 0) / 2 ** 32;
  return vec3.scale(offset, offset, Math.cbrt(third)) as Vec3;
}

/** The tracer's smoothest metal stands for one with no fuzz. */
const SHARP = 0.021;

/** A metal is a material with `ks`, and its `roughness` is its fuzz. No bounce is weighed by a density. */
export function scattering({ matte, fuzz }: Scattering): Swap {
  return (stages) => ({
    tracePath: stages.traceSimplePath,
    plainRoulette: () => true,
    sampleBsdf(out, bsdf, ray, square) {
      const { material, normal, offsetOrigin } = bsdf.hit;
      if (material.kt > 0 || material.glows) return stages.sampleBsdf(out, bsdf, ray, square);
      const { origin, direction } = out.ray;
      out.lobe = material.shiny ? 'glossy' : 'diffuse';
      if (material.shiny) {
        const roughness = Math.sqrt(material.alpha);
        this.reflect(direction, ray.direction, normal);
        vec3.scaleAndAdd(direction, direction, randomPoint(square, fuzz), roughness < SHARP ? 0 : roughness);
      } else if (matte === 'hemisphere') {
        const point = randomPoint(square, 'unit');
        vec3.scale(direction, point, Math.sign(vec3.dot(point, normal)));
      } else vec3.add(direction, normal, randomPoint(square, matte));
      normalize(direction, direction);
      vec3.copy(origin, offsetOrigin);
      vec3.copy(out.weight, material.shiny ? material.ks : material.kd);
      return vec3.dot(direction, normal) > 0;
    },
  });
}

/** The cosine that Schlick's rule is given when a ray leaves glass, or with `none`, no such rule at all. */
export type GlassRule = 'none' | 'incident' | 'scaled' | 'transmitted';

export function glass(rule: GlassRule): Swap {
  return () => ({
    fresnel(cosine, eta) {
      const beyond = cosineBeyond(cosine, eta);
      if (Number.isNaN(beyond)) return 1;
      if (rule === 'none') return 0;
      const leaving = { incident: cosine, scaled: Math.min(1, eta * cosine), transmitted: beyond }[rule];
      return schlick(((1 - eta) / (1 + eta)) ** 2, eta > 1 ? leaving : cosine);
    },
  });
}

/** One listing of the first edition takes the blue out of glass on purpose. */
export const yellowGlass: Swap = (stages) => ({
  sampleSpecular(out, bsdf, ray) {
    const goesOn = stages.sampleSpecular(out, bsdf, ray);
    out.weight[2] = 0;
    return goesOn;
  },
});

/** Before the book mends its acne, a ray starts on its surface. Editions differ in whether t = 0 is a hit. */
export function acne(zeroCounts: boolean): Swap {
  return () => ({
    offsetRayOrigin: (hit) => void vec3.copy(hit.offsetOrigin, hit.point),
    intersectSphere({ origin, direction, maxt }, { center, radius }) {
      vec3.subtract(offset, center, origin);
      const [a, h] = [vec3.squaredLength(direction), vec3.dot(offset, direction)];
      const root = Math.sqrt(h * h - a * (vec3.squaredLength(offset) - radius * radius));
      const counts = (t: number): boolean => (t > 0 || (zeroCounts && t === 0)) && t < maxt;
      return counts((h - root) / a) ? (h - root) / a : counts((h + root) / a) ? (h + root) / a : MISS;
    },
  });
}

/**
 * Where the editions aim a pixel's rays. Those before the fourth count from the bottom left, and take a lone ray
 * through that corner. The third also divides by the size less one.
 */
export function pixelMappings(sampled: boolean): Swap[][] {
  const corner = sampled ? 0 : 0.5;
  const mapping =
    (less: number): Swap =>
    (stages) => ({
      getRay(out, camera, x, y) {
        const { width, height } = camera;
        const [right, up] = [(x - corner) / (width - less), (height - y - corner) / (height - less)];
        return stages.getRay(out, camera, width * right, height * (1 - up));
      },
    });
  return sampled ? [[], [mapping(1)]] : [[], [mapping(1)], [mapping(0)]];
}
