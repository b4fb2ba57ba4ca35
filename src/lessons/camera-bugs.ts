import { vec3, vec4 } from 'gl-matrix';
import type { Camera } from '../tracer/camera/camera.ts';
import { getRay } from '../tracer/camera/get-ray.ts';
import type { Stages, Swap } from '../tracer/stages.ts';
import { normalize } from '../tracer/vectors.ts';

/** A wrong matrix shows only where rays are made from the matrices. */
function byMatrix(stages: Partial<Stages>): Partial<Stages> {
  return { getRay, ...stages };
}

/** Builds rays by hand from a camera with some of its numbers wrong. */
function misreadCamera(change: (camera: Camera) => Partial<Camera>): Swap {
  return (stages) => {
    let misread: Camera | undefined;
    return { getRay: (out, camera, x, y) => stages.getRay(out, (misread ??= { ...camera, ...change(camera) }), x, y) };
  };
}

/** Classic mistakes in making rays, each as one wrong stage. */
export const cameraBugs = {
  'viewport-y-flip': (stages) =>
    byMatrix({
      viewport(out, width, height) {
        stages.viewport(out, width, height);
        out[5] = height / 2;
        return out;
      },
    }),

  'pixel-corner': () => ({ pixelCentre: (index) => index }),

  'size-minus-one': (stages) => ({
    pixelCentre: (index) => index,
    ...misreadCamera(({ width, height }) => ({ width: width - 1, height: height - 1 }))(stages),
  }),

  'fov-horizontal': misreadCamera(({ tanHalfFov, aspect }) => ({ tanHalfFov: tanHalfFov / aspect })),

  'fov-ignored': misreadCamera(() => ({ tanHalfFov: 1 })),

  'aspect-missing': misreadCamera(() => ({ aspect: 1 })),

  'no-w-divide': () => ({
    getRay(out, { eye, worldFromScreen, scratch: point }, x, y) {
      vec4.set(point, x, y, 0, 1);
      vec4.transformMat4(point, point, worldFromScreen);
      vec3.copy(out.origin, eye);
      vec3.subtract(out.direction, point, eye);
      normalize(out.direction, out.direction);
      return out;
    },
  }),

  'up-parallel': () => ({ chooseUp: (_eye, _target, up) => up }),
} satisfies Record<string, Swap>;
