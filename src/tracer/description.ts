/**
 * A scene as plain data, with every default filled in. `docs/scene-format.md`
 * explains the fields.
 */

export type Triple = [number, number, number];
export type Handedness = 'left' | 'right';
export type Pattern = 'regular' | 'random' | 'stratified';

export interface CameraDescription {
  eye: Triple;
  target: Triple;
  up: Triple;
  /** Vertical, in degrees. */
  fov: number;
  near: number;
  far: number;
  handedness: Handedness;
  /** The lens's radius. Absent or 0 for a pinhole. */
  aperture?: number | undefined;
  /** Absent to focus on the target. */
  focusDistance?: number | undefined;
}

export interface ImageDescription {
  width: number;
  height: number;
  samples: number;
  sampling: Pattern;
  maxDepth: number;
  gamma: number;
}

export interface MaterialDescription {
  model: 'blinn-phong' | 'phong' | 'cook-torrance';
  ka: Triple;
  kd: Triple;
  ks: Triple;
  ns: number;
  kr: number;
  kt: number;
  ior: number;
  roughness: number;
  checker?: { size: number; tint: Triple } | undefined;
}

export type ObjectDescription = { material: string } & (
  | { type: 'sphere'; center: Triple; radius: number }
  | { type: 'plane'; normal: Triple; d: number }
  | { type: 'disk'; center: Triple; normal: Triple; radius: number }
  | { type: 'triangle'; vertices: [Triple, Triple, Triple] }
  | {
      type: 'mesh';
      file: string;
      scale: Triple;
      translate: Triple;
      smooth: boolean;
    }
);

export interface Scene {
  camera: CameraDescription;
  image: ImageDescription;
  background: Triple;
  sky?: Triple | undefined;
  ambient: Triple;
  lights: { position: Triple; intensity: Triple; radius: number }[];
  materials: Record<string, MaterialDescription>;
  objects: ObjectDescription[];
}
