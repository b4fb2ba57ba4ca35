import { rayGap } from '../../../src/variants/ray-gap.ts';
import { transformed } from '../../../src/scene/transform.ts';
import { createCamera } from '../../../src/tracer/camera/camera.ts';
import { getRayManual } from '../../../src/tracer/camera/get-ray.ts';
import type { Scene, Triple } from '../../../src/tracer/description.ts';
import { newRay, rayIn } from '../../../src/tracer/ray.ts';
import type { Stages } from '../../../src/tracer/stages.ts';
import { newVec3 } from '../../../src/tracer/vectors.ts';
import { range, times, unit } from '../../kit.ts';

const AWAY = unit([1, 0.5, -0.75]);

/** A move of about `distance`, in even steps so that the floor's squares move with it. */
function shiftOf(distance: number): Triple {
  return times(AWAY, distance).map((part) => 2 * Math.round(part / 2)) as Triple;
}

export function moved(scene: Scene, distance: number): Scene {
  return transformed(scene, 1, shiftOf(distance));
}

const PROBES = 120;

/** The largest gap, over some scattered pixels, between a float32 ray and the exact one for its camera. */
export function worstError(scene: Scene, makeRay: Stages['getRay']): number {
  const single = createCamera(scene.camera, scene.image, undefined, Float32Array);
  const rounded = (point: Triple): Triple => point.map(Math.fround) as Triple;
  const exact = createCamera(
    { ...scene.camera, eye: rounded(scene.camera.eye), target: rounded(scene.camera.target) },
    scene.image,
  );
  const [ray, reference, gap] = [rayIn(Float32Array), newRay(), newVec3()];
  const errors = range(PROBES).map((n) => {
    const [x, y] = [((n + 0.5) / PROBES) * exact.width, ((n * 0.618034) % 1) * exact.height];
    return rayGap(gap, exact, makeRay(ray, single, x, y).direction, getRayManual(reference, exact, x, y).direction)[0];
  });
  return Math.max(...errors);
}
