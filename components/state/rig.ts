import * as m from '../../src/messages/messages.js';
import { cameraProblem, type CameraProblem } from '../../src/scene/camera-problem.ts';
import { createCamera, type Camera } from '../../src/tracer/camera/camera.ts';
import type { CameraDescription, Scene, Triple } from '../../src/tracer/description.ts';
import { current, derived, type Live, type MaybeLive } from './live.ts';
import { number, type NumberParam } from './number.ts';
import { rule } from './param.ts';
import { vector, type VectorParam } from './vector.ts';

type Settings = CameraDescription & { width: number; height: number };
export type RigControls = { [Name in keyof Settings]?: MaybeLive<Settings[Name]> };

const PROBLEMS: Record<CameraProblem, () => string> = {
  target: m.camera_target_at_eye,
  up: m.camera_up_zero,
  fov: m.camera_fov_range,
  near: m.camera_near_not_positive,
  far: m.camera_far_before_near,
};

/** A scene with a camera whose settings follow parameters. Figures that share a rig share a view. */
export class Rig {
  readonly controls: RigControls;
  readonly #scene: Live<Scene>;
  readonly #camera: Live<Camera>;

  constructor(base: MaybeLive<Scene>, controls: RigControls = {}) {
    this.controls = controls;
    this.#scene = derived(() => {
      const scene = current(base);
      const chosen = Object.entries(controls).map(([name, control]) => [name, current<unknown>(control)]);
      const {
        width = scene.image.width,
        height = scene.image.height,
        ...camera
      } = Object.fromEntries(chosen) as Partial<Settings>;
      return { ...scene, camera: { ...scene.camera, ...camera }, image: { ...scene.image, width, height } };
    });
    this.#camera = derived(() => createCamera(this.scene.camera, this.scene.image));
    rule(() => {
      const problem = cameraProblem(this.scene.camera);
      return problem && PROBLEMS[problem]();
    });
  }

  get scene(): Scene {
    return this.#scene.value;
  }

  get camera(): Camera {
    return this.#camera.value;
  }

  get width(): number {
    return this.scene.image.width;
  }

  get height(): number {
    return this.scene.image.height;
  }
}

export function rig(scene: MaybeLive<Scene>, controls?: RigControls): Rig {
  return new Rig(scene, controls);
}

/** The usual parameter for the eye, the target or up. */
export function cameraVector(name: 'eye' | 'target' | 'up', value: Triple): VectorParam<Triple> {
  const reach = name === 'up' ? 3 : 15;
  const label = { eye: m.camera_eye, target: m.camera_target, up: m.camera_up }[name]();
  return vector({ label, sym: name, value, min: -reach, max: reach });
}

export function fieldOfView(value: number): NumberParam {
  return number({ label: m.camera_fov(), sym: 'fov', value, min: 1, max: 170, step: 1, unit: '°' });
}
