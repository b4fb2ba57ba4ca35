/**
 * A scene as plain data, with every default filled in. `docs/scene-format.md`
 * explains the fields.
 */

export type Triple = [number, number, number];
export type Handedness = 'left' | 'right';

export interface CameraDescription {
  eye: Triple;
  target: Triple;
  up: Triple;
  /** Vertical, in degrees. */
  fov: number;
  near: number;
  far: number;
  handedness: Handedness;
}

export interface ImageDescription {
  width: number;
  height: number;
  maxDepth: number;
  gamma: number;
}

export interface MaterialDescription {
  model: 'blinn-phong' | 'phong';
  ka: Triple;
  kd: Triple;
  ks: Triple;
  ns: number;
  kr: number;
  checker?: { size: number; tint: Triple } | undefined;
}

export type ObjectDescription = { material: string } & (
  | { type: 'sphere'; center: Triple; radius: number }
  | { type: 'plane'; normal: Triple; d: number }
  | { type: 'disk'; center: Triple; normal: Triple; radius: number }
  | { type: 'triangle'; vertices: [Triple, Triple, Triple] }
);

export interface Scene {
  camera: CameraDescription;
  image: ImageDescription;
  background: Triple;
  sky?: Triple | undefined;
  ambient: Triple;
  lights: { position: Triple; intensity: Triple }[];
  materials: Record<string, MaterialDescription>;
  objects: ObjectDescription[];
}
