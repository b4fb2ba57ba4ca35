import { vec3 } from 'gl-matrix';
import { termTracer } from '../tracer/integrators/terms.ts';
import { whittedTerms } from '../tracer/integrators/whitted-terms.ts';
import { newHit } from '../tracer/interaction/hit.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import type { PixelSample } from './sample.ts';

export type Region = 'edges' | 'background' | 'reflections' | 'highlights' | 'shadows' | 'surfaces';

/** What our picture shows at a pixel. */
export interface Place {
  /** Its index in the scene, or −1 for none. */
  object: number;
  region: Region;
}

/** A jump in colour to the next pixel that makes an edge, and a share of the light that makes a feature. */
const [JUMP, MAINLY, NOTICEABLY] = [0.12, 0.4, 0.1];

function total(light: Vec3): number {
  return light[0] + light[1] + light[2];
}

export function locator(tracer: Tracer): (sample: PixelSample) => Place {
  const { stages } = tracer;
  const termsAt = termTracer(tracer, whittedTerms);
  const seenAt = (i: number, j: number): { object: number; color: Vec3 } => ({
    object: stages.nearestHit(newHit(), tracer, stages.primaryRay(tracer, i, j))?.index ?? -1,
    color: stages.traceSample(newVec3(), tracer, i, j, 0),
  });

  return ({ i, j }) => {
    const beside = [seenAt(i - 1, j), seenAt(i + 1, j), seenAt(i, j - 1), seenAt(i, j + 1)];
    const { object, color } = seenAt(i, j);
    const { parts, lit } = termsAt(i, j, 0);
    const found: [Region, boolean][] = [
      ['edges', beside.some((other) => other.object !== object || vec3.distance(other.color, color) > JUMP)],
      ['background', object < 0],
      ['reflections', total(parts.reflection) + total(parts.refraction) > MAINLY * total(color)],
      ['highlights', total(parts.specular) > NOTICEABLY * total(color)],
      ['shadows', lit < tracer.world.lights.length],
    ];
    return { object, region: found.find(([, holds]) => holds)?.[0] ?? 'surfaces' };
  };
}
