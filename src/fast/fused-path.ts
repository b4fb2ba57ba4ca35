import { vec3 } from 'gl-matrix';
import type { Pattern } from '../tracer/description.ts';
import { castPath } from '../tracer/integrators/path.ts';
import { newHit, type Hit } from '../tracer/interaction/hit.ts';
import { lookUpEnvironment, type Environment } from '../tracer/lights/environment.ts';
import { newLightSample, sampleLight, type LightSample, type LightSource } from '../tracer/lights/sample-light.ts';
import { copyRay, newRay, type Ray } from '../tracer/ray.ts';
import { samplePixel } from '../tracer/sampling/patterns.ts';
import { traceSample } from '../tracer/sampling/sample-ray.ts';
import type { Random } from '../tracer/sampling/random.ts';
import { sampleBsdf } from '../tracer/materials/sample-bsdf.ts';
import { drawPoint } from '../tracer/sampling/sampler.ts';
import { INTERACTION, LIGHTING, SAMPLER, SCATTERING } from '../tracer/whitted-stages.ts';
import type { Part } from './specialize-parts.ts';
import { PATH, PATH_BSDF, PATH_LIGHTS, type Stages } from '../tracer/stages.ts';
import { LINEAR } from '../tracer/textures/image.ts';
import { lookUpTexture, type ImageTexture } from '../tracer/textures/texture.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import { sampleCosineByTable } from './circle.ts';
import { fuse } from './fuse.ts';
import { FAST_SEARCH, searchWorldApart } from './fused-search.ts';
import { current, NO_VIEWPOINT } from './viewpoints.ts';

function linearByTable(byte: number): number {
  return LINEAR[byte]!;
}

// V8 does not optimise a function past 60 kB of bytecode, so the larger stages are fused apart, as the walks are.

const litHit = newHit();
const lightSample = newLightSample();

function sampleLightApart(out: LightSample, tracer: Tracer, source: LightSource, hit: Hit): boolean {
  vec3.copy(litHit.point, hit.point);
  vec3.copy(litHit.offsetOrigin, hit.offsetOrigin);
  if (!fusedLight(lightSample, tracer, source, litHit)) return false;
  copyLightSample(out, lightSample);
  return true;
}

function copyLightSample(out: LightSample, sample: LightSample): void {
  vec3.copy(out.direction, sample.direction);
  vec3.copy(out.point, sample.point);
  vec3.copy(out.radiance, sample.radiance);
  out.density = sample.density;
  out.hittable = sample.hittable;
}

function sampleLightByCopy(this: Stages, out: LightSample, tracer: Tracer, source: LightSource, hit: Hit): boolean {
  const sample = newLightSample();
  const lit = sampleLight.call(this, sample, tracer, source, hit);
  copyLightSample(out, sample);
  return lit;
}

/** A path's later points never come from strata. */
function samplePixelAtRandom(out: Vec3, _: Pattern, index: number, count: number, random: Random): Vec3 {
  return samplePixel(out, 'random', index, count, random);
}

const place = newVec3();
const found = newVec3();

function lookUpTextureApart(out: Vec3, texture: ImageTexture, uv: Vec3): void {
  vec3.copy(place, uv);
  fusedTexture(found, texture, place);
  vec3.copy(out, found);
}

function lookUpEnvironmentApart(out: Vec3, environment: Environment, direction: Vec3): void {
  vec3.copy(place, direction);
  fusedEnvironment(found, environment, place);
  vec3.copy(out, found);
}

function castPathByCopy(this: Stages, out: Vec3, tracer: Tracer, ray: Ray): Vec3 {
  current.viewpoint = NO_VIEWPOINT;
  vec3.copy(out, castPath.call(this, newVec3(), tracer, ray));
  return out;
}

const firstRay = newRay();

function castPathApart(out: Vec3, tracer: Tracer, ray: Ray): Vec3 {
  return fusedPath(out, tracer, copyRay(firstRay, ray));
}

const FAST_PATH = Object.freeze({
  ...FAST_SEARCH,
  ...PATH,
  searchWorld: searchWorldApart,
  sampleLight: sampleLightApart,
  samplePixel: samplePixelAtRandom,
  sampleCosine: sampleCosineByTable,
  castRay: castPathApart,
  srgbToLinear: linearByTable,
  lookUpTexture: lookUpTextureApart,
  lookUpEnvironment: lookUpEnvironmentApart,
});
const fusedLight = fuse(sampleLightByCopy, FAST_PATH);
const fusedTexture = fuse(lookUpTexture, FAST_PATH);
const fusedEnvironment = fuse(lookUpEnvironment, FAST_PATH);
export const fusedPath = fuse(castPathByCopy, FAST_PATH);
const PATH_FILM = Object.freeze({ ...FAST_PATH, samplePixel });
export const fusedPathSample = fuse(traceSample, PATH_FILM);

const fusedDraw = fuse(drawPoint, SAMPLER);
/** A table of its own, or `fusedPath` would call this copy instead of holding one. */
const BOUNCING = Object.freeze({ ...FAST_PATH });
const fusedBounce = fuse(sampleBsdf, BOUNCING);

const AROUND_PATH = { ...SAMPLER, ...LIGHTING, ...INTERACTION, ...SCATTERING };

/** What a path with a swap can still have fused. */
export const PATH_PARTS: Part[] = [
  [{ drawPoint: fusedDraw }, SAMPLER],
  [{ sampleCosine: sampleCosineByTable }, { sampleCosine: PATH.sampleCosine }],
  [{ sampleBsdf: fusedBounce }, { ...AROUND_PATH, ...PATH_BSDF }],
  [{ sampleLight: fusedLight }, { ...AROUND_PATH, ...PATH_LIGHTS }],
];
