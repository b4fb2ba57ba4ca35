import type { Triple } from '../tracer/description.ts';
import type { Material } from '../tracer/materials/material.ts';

/** What the stages did for one sample of one pixel, as plain data. Objects are named by their index. */

export interface LightRecord {
  /** The light, or the spot on it that this sample chose. */
  position: Triple;
  intensity: Triple;
  L: Triple;
  cosine: number;
  /** Absent if the surface faces away, so that no shadow ray was cast. */
  shadowRay?: { origin: Triple; direction: Triple; maxt: number };
  blocker?: { object: number; t: number };
  /** The highlight's factors by name, such as `highlight`, or D and G. */
  factors: Record<string, number>;
  /** Cook-Torrance's third factor, which has a value for each channel. */
  F?: Triple;
  diffuse: Triple;
  specular: Triple;
}

export interface HitRecord {
  object: number;
  t: number;
  point: Triple;
  normal: Triple;
  /** The numbers that it was shaded with. A checker's tint multiplies ka and kd. */
  material?: Pick<Material, 'model' | 'ns' | 'alpha'> & Record<'ka' | 'kd' | 'ks' | 'tint' | 'ambientLight', Triple>;
  ambient: Triple;
  lights: LightRecord[];
  /** On glass: the ratio of the indices, and the share reflected. */
  glass?: { eta: number; fresnel: number };
}

export interface RayRecord {
  kind: 'primary' | 'reflection' | 'refraction';
  /** Its colour's share in its parent's, and in the sample's. */
  share: number;
  throughput: number;
  origin: Triple;
  direction: Triple;
  /** Each object tested, with the t at which it alone would be hit. */
  tested: { object: number; t: number }[];
  boxTests: number;
  hit?: HitRecord;
  /** Without its children: the local light at a hit, or else the background. */
  own: Triple;
  children: RayRecord[];
  color: Triple;
}

export interface CameraRecord {
  screen: [number, number];
  ndc: [number, number];
  /** The point one unit ahead on the pinhole ray, in camera space and in the world. */
  inCamera: Triple;
  inWorld: Triple;
  /** The point of the unit disk that a lens ray left from. */
  lens?: [number, number];
}

export interface Inspection {
  camera: CameraRecord;
  ray: RayRecord;
  /** The mean of all the pixel's samples. */
  color: Triple;
  bytes: Triple;
  /** Some triangles of each mesh, for drawing it. */
  meshes: Triple[][];
}
