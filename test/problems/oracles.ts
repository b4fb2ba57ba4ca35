import { mat4 } from 'gl-matrix';
import { newBoxRay } from '../../src/tracer/bvh/box.ts';
import { newHit } from '../../src/tracer/interaction/hit.ts';
import { newRay } from '../../src/tracer/ray.ts';
import { squareToDisk } from '../../src/tracer/sampling/patterns.ts';
import { timesPascal, toFraction } from '../../src/tracer/sampling/sobol.ts';
import { createTriangle } from '../../src/tracer/shapes/triangle.ts';
import { assembleStages } from '../../src/tracer/stages.ts';
import { bindStages } from '../../src/tracer/assemble.ts';
import { createTracer } from '../../src/tracer/tracer.ts';
import { minus, parse, rayFrom, step, trace, unit } from '../support/tracing.ts';

const stages = bindStages(assembleStages('left'));
const [ORIGIN, UP, AHEAD] = [
  [0, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const out = () => [0, 0, 0];
const fovOf = (tan) => (360 / Math.PI) * Math.atan(tan);

function cameraOf(camera, width = 100, height = 100) {
  return createTracer(parse({ camera: { eye: ORIGIN, target: AHEAD, fov: 90, ...camera }, image: { width, height } }))
    .camera;
}

function hitOf(object, ray) {
  const file = { camera: { eye: ORIGIN, target: AHEAD, fov: 90 }, image: { width: 1, height: 1 } };
  const tracer = createTracer(parse({ ...file, materials: { any: {} }, objects: [{ ...object, material: 'any' }] }));
  const hit = newHit();
  stages.nearestHit(hit, tracer, ray);
  return hit;
}

/** The red of the one pixel of a camera that looks at the origin of the floor y = 0. */
function floorSeenFrom(eye, material, { objects = [], materials, image, ...rest }, buffer = 'color') {
  const floor = { type: 'plane', normal: UP, d: 0, material: 'floor' };
  const camera = { eye, target: ORIGIN, fov: 1e-4 };
  const scene = {
    camera,
    image: { width: 1, height: 1, samples: 1, ...image },
    materials: { floor: material, ...materials },
  };
  return trace({ ...scene, objects: [floor, ...objects], ...rest }, buffer)[0];
}

/** Each chapter's answer, from the given numbers alone, by the real tracer or by brute force. */
export const ORACLES = {
  'pixels-to-rays': ({ o, q, t }) => ({ p: stages.pointAt(out(), rayFrom(o, minus(q, o)), t) }),

  'coordinate-spaces'({ eye, p, mx, my }) {
    const camera = cameraOf({ eye, target: step(eye, AHEAD, 1), fov: fovOf(1 / my) }, (60 * my) / mx, 60);
    const [x, y] = stages.worldToScreen(out(), camera, p);
    return { x: (2 * x) / camera.width - 1, y: 1 - y / 30 };
  },

  'look-at'({ eye, target, p }) {
    const view = stages.lookAt(Array(16), eye, target, UP);
    const [x, y, z] = mat4.getTranslation([], mat4.translate([], view, p));
    return { x, y, z };
  },

  projection({ W, H, tan, near, far, p }) {
    const [x, , depth] = stages.worldToScreen(out(), cameraOf({ fov: fovOf(tan), near, far }, W, H), p);
    return { x: (2 * x) / W - 1, depth };
  },

  viewport({ W, H, ndcX, ndcY }) {
    const camera = cameraOf({}, W, H);
    const [i, j] = stages.worldToScreen(out(), camera, [(ndcX * W) / H, ndcY, 1]).map(Math.floor);
    const [x, , z] = stages.getRay(newRay(), camera, stages.pixelCentre(i), stages.pixelCentre(j)).direction;
    return { i, j, centre: ((x / z) * H) / W };
  },

  'get-ray'({ eye, raw, w }) {
    const worldFromScreen = [...Array(12).fill(0), ...raw, w];
    return { d: stages.unproject(newRay(), { eye, worldFromScreen, scratch: [0, 0, 0, 0] }, 0, 0).direction };
  },

  'matrix-vs-manual'({ W, H, i, j, tan, f }) {
    const camera = cameraOf({ target: f, fov: fovOf(tan) }, W, H);
    const ray = stages.unproject(newRay(), camera, i + 0.5, j + 0.5);
    return { sum: stages.pointAt(out(), ray, stages.intersectPlane(ray, { normal: f, d: 1 })) };
  },

  spheres({ o, d, c, r }) {
    const { t, point } = hitOf({ type: 'sphere', center: c, radius: r }, rayFrom(o, d));
    return { t, N: stages.sphereNormal(out(), { center: c, radius: r }, point) };
  },

  planes({ o, d, n, offset }) {
    const { t, point } = hitOf({ type: 'plane', normal: n, d: offset }, rayFrom(o, d));
    return { t, p: point };
  },

  triangles({ V0, V1, V2, o, d }) {
    const weights = out();
    const t = stages.intersectTriangle(rayFrom(o, d), createTriangle(V0, V1, V2), weights);
    return { u: weights[1], v: weights[2], t };
  },

  'blinn-phong'({ light, eye, I, kd, ks, ns }) {
    const term = (name) => floorSeenFrom(eye, { kd, ks, ns }, { lights: [{ position: light, intensity: I }] }, name);
    return { diffuse: term('diffuse'), specular: term('specular') };
  },

  shadows({ A, B, C, I, t, kd, ambient }) {
    const lights = [A, B, C].map((position, at) => ({ position, intensity: I[at] }));
    const objects = [A, B, C].map((light, at) => ({
      type: 'sphere',
      center: step(ORIGIN, unit(light), t[at] + 0.1),
      radius: 0.1,
      material: 'floor',
    }));
    return { light: floorSeenFrom([0, 1, -1], { ka: 1, kd }, { lights, objects, ambient }) };
  },

  reflection({ d, N, first, second, sky, kr1, kr2 }) {
    const objects = [{ type: 'disk', center: [0, 1, 1], normal: AHEAD, radius: 0.1, material: 'second' }];
    const rest = { objects, materials: { second: { ka: second, kr: kr2 } }, ambient: 1, background: sky };
    const [x, , z] = stages.reflect(out(), d, N);
    return { x, z, colour: floorSeenFrom([0, 1, -1], { ka: first, kr: kr1 }, rest) };
  },

  refraction({ d, n1, n2 }) {
    const [x, y] = stages.refract(out(), d, UP, n1 / n2);
    return { x, y, F: stages.fresnel(-d[1], n1 / n2) };
  },

  antialiasing({ count, index, i, j, x, y, mean, value }) {
    const draws = [x, y];
    const [across, down] = stages.samplePixel(out(), 'stratified', index, count, { next: () => draws.shift() });
    const samples = [...Array(index).fill(mean), value];
    return { screenX: i + across, screenY: j + down, next: samples.reduce((a, b) => a + b) / samples.length };
  },

  'depth-of-field'({ d, focus, wall, aperture, first, turn }) {
    const camera = cameraOf({ aperture, focusDistance: focus });
    const ray = stages.getLensRay(rayFrom(out(), d), camera, squareToDisk(out(), [first, turn, 0]));
    return { start: ray.origin[0], x: hitOf({ type: 'plane', normal: AHEAD, d: wall }, ray).point[0] };
  },

  microfacets({ roughness, cosine, ks }) {
    const sine = Math.sqrt(1 - cosine ** 2);
    const lights = [{ position: [0, cosine, sine], intensity: 1 }];
    const specular = floorSeenFrom([0, cosine, -sine], { model: 'cook-torrance', roughness, ks }, { lights });
    return { D: stages.distribution(1, roughness ** 2), specular };
  },

  bvh({ o, d, least, greatest }) {
    const entry = (from, towards) => stages.intersectBox([...least, ...greatest], 0, newBoxRay(rayFrom(from, towards)));
    return { enter: entry(o, d), leave: 100 - entry(step(o, d, 100), step(ORIGIN, d, -1)) };
  },

  transforms({ sx, sy, c, o }) {
    const egg = { type: 'sphere', center: ORIGIN, radius: 1, scale: [sx, sy, 1], translate: c };
    const { t, normal } = hitOf(egg, rayFrom(o, [1, 0, 0]));
    return { t, x: normal[0], y: normal[1] };
  },

  textures({ A, B, C, D, u, v }) {
    const texels = Float32Array.from([A, B, C, D].flatMap((grey) => [grey, grey, grey]));
    return { value: stages.lookUpBilinear(out(), { width: 2, height: 2, texels }, u, v)[0] };
  },

  'monte-carlo'({ percent, a, b, c, d, factor }) {
    const densities = [4, 4, 1, 1].map((width) => (width === 1 ? percent : 100 - percent) / 100 / width);
    const estimate = [a, b, c, d].reduce(
      (sum, value, at) => sum + stages.weightedEstimate(value, densities[at]) / 4,
      0,
    );
    let needed = 4;
    while (factor / Math.sqrt(needed) > 1 / Math.sqrt(4)) needed++;
    return { estimate, needed };
  },

  // The square shrinks and brightens alike, which makes it the small patch that the problem takes it for.
  'rendering-equation'({ light, area, radiance, kd }) {
    const side = Math.sqrt(area) / 1e5;
    const objects = [{ type: 'quad', corner: light, u: [side, 0, 0], v: [0, 0, side], material: 'light' }];
    const rest = {
      objects,
      materials: { light: { emission: radiance * 1e10 } },
      image: { integrator: 'path', maxDepth: 0 },
    };
    const Lo = floorSeenFrom([0, 1, -1], { kd }, rest);
    return { E: Lo / stages.lambertBrdf(out(), [kd, kd, kd])[0], Lo };
  },

  'path-tracing'({ first, second, third, radiance }) {
    const throughput = first.map((albedo, channel) => albedo * second[channel]);
    stages.plainRoulette(throughput, 0);
    const [red, green, blue] = throughput.map((share) => share * third * radiance);
    return { red, green, blue };
  },

  // The value is the chapter's other form, in which the sample is divided by both densities together.
  'light-sampling'({ area, r, cosine, cosLight, kd, radiance }) {
    const aimed = stages.solidAngleDensity(1 / area, r, cosLight);
    const both = aimed + stages.cosineDensity(UP, [Math.sqrt(1 - cosine ** 2), cosine, 0]);
    return {
      aimed,
      weight: aimed / both,
      value: (stages.lambertBrdf(out(), [kd, kd, kd])[0] * radiance * cosine) / both,
    };
  },

  'taming-noise': ({ index }) => ({ x: toFraction(index), y: toFraction(timesPascal(index)) }),
};
