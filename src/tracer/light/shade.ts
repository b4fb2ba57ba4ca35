import { vec3 } from 'gl-matrix';
import type { Hit } from '../hit.ts';
import type { Stages } from '../stages.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import type { Light } from '../world.ts';
import { tintAt, type Material } from './material.ts';

/** The two ways in which a surface sends a lamp's light on. */
export interface Response {
  diffuse: Vec3;
  specular: Vec3;
}

/** The light that leaves a surface without any further bounce, term by term. */
export interface LocalLight extends Response {
  ambient: Vec3;
  /** How many lights reach the point. */
  lit: number;
}

export function newResponse(): Response {
  return { diffuse: newVec3(), specular: newVec3() };
}

/** The ambient term, and the other two summed over the lights. */
export function shade(
  out: LocalLight,
  tracer: Tracer,
  hit: Hit,
  material: Material,
): void {
  const { stages, world } = tracer;
  const tint = tintAt(material, hit.lifted);
  vec3.multiply(out.ambient, material.ka, world.ambient);
  vec3.multiply(out.ambient, out.ambient, tint);
  vec3.zero(out.diffuse);
  vec3.zero(out.specular);
  out.lit = 0;

  for (const light of world.lights)
    stages.addLight(out, tracer, hit, material, light);
  vec3.multiply(out.diffuse, out.diffuse, tint);
}

/** How squarely a surface faces the light: 1 head-on, 0 edge-on or behind. */
export function lambert(N: Vec3, L: Vec3): number {
  const cosine = vec3.dot(N, L);
  return cosine > 0 ? cosine : 0;
}

const toLamp = newVec3();
const L = newVec3();
const term = newVec3();
const response = newResponse();

/** Adds what one light gives to a hit, if it reaches it. */
export function addLight(
  out: LocalLight,
  tracer: Tracer,
  hit: Hit,
  material: Material,
  light: Light,
): void {
  const { stages } = tracer;
  const lamp = stages.pointOnLight(tracer, light, hit.point);
  vec3.subtract(toLamp, lamp, hit.point);
  normalize(L, toLamp);
  if (stages.lambert(hit.normal, L) === 0) return;
  if (stages.inShadow(tracer, hit, lamp)) return;

  stages.respond(response, stages, material, hit.normal, L, hit.view);
  vec3.multiply(term, response.diffuse, light.intensity);
  vec3.add(out.diffuse, out.diffuse, term);
  vec3.multiply(term, response.specular, light.intensity);
  vec3.add(out.specular, out.specular, term);
  out.lit++;
}

/** What a material sends along V, of a white light that arrives from L. */
export function respond(
  out: Response,
  stages: Stages,
  material: Material,
  N: Vec3,
  L: Vec3,
  V: Vec3,
): void {
  const { model, kd, ks, ns } = material;
  if (model === 'cook-torrance')
    return stages.cookTorrance(out, stages, material, N, L, V);

  const highlight = !material.shiny
    ? 0
    : model === 'phong'
      ? stages.specularPhong(N, L, V, ns)
      : stages.specular(N, L, V, ns);
  vec3.scale(out.diffuse, kd, stages.lambert(N, L));
  vec3.scale(out.specular, ks, highlight);
}
