import { vec3 } from 'gl-matrix';
import type { Hit } from '../hit.ts';
import type { Ray } from '../ray.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import { tintAt, type Material } from './material.ts';

/**
 * The light that a surface sends back without any further bounce, term by term.
 */
export interface LocalLight {
  ambient: Vec3;
  diffuse: Vec3;
  specular: Vec3;
  /** How many lights reach the point. */
  lit: number;
}

const L = newVec3();
const V = newVec3();

/**
 * Gathers what every unblocked light gives to a hit, then colours it with the
 * material.
 */
export function shade(
  out: LocalLight,
  tracer: Tracer,
  ray: Ray,
  hit: Hit,
  material: Material,
): void {
  const { stages, world } = tracer;
  const { ambient, diffuse, specular } = out;
  const N = hit.normal;
  vec3.negate(V, ray.direction);
  vec3.zero(diffuse);
  vec3.zero(specular);
  out.lit = 0;

  for (const light of world.lights) {
    vec3.subtract(L, light.position, hit.point);
    normalize(L, L);
    const cosine = vec3.dot(N, L);
    if (!(cosine > 0) || stages.inShadow(tracer, hit, light)) continue;

    out.lit++;
    vec3.scaleAndAdd(diffuse, diffuse, light.intensity, cosine);
    if (!material.shiny) continue;
    const { model, ns } = material;
    const highlight =
      model === 'phong'
        ? stages.specularPhong(N, L, V, ns)
        : stages.specular(N, L, V, ns);
    vec3.scaleAndAdd(specular, specular, light.intensity, highlight);
  }

  const tint = tintAt(material, hit.lifted);
  vec3.multiply(ambient, world.ambient, material.ka);
  vec3.multiply(ambient, ambient, tint);
  vec3.multiply(diffuse, diffuse, material.kd);
  vec3.multiply(diffuse, diffuse, tint);
  vec3.multiply(specular, specular, material.ks);
}
