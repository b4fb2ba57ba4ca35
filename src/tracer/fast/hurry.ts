import { vec3 } from 'gl-matrix';
import { castRay } from '../cast-ray.ts';
import { nearestHit, type Hit } from '../hit.ts';
import type { Material } from '../light/material.ts';
import { addLight, type LocalLight } from '../light/shade.ts';
import type { Ray } from '../ray.ts';
import { searchTree } from '../search.ts';
import { intersectMesh } from '../shapes/mesh.ts';
import type { Shape } from '../shapes/shape.ts';
import { STANDARD } from '../stages.ts';
import { traceSample } from '../trace-sample.ts';
import type { Tracer } from '../tracer.ts';
import type { Light } from '../world.ts';
import { intersectIfNear } from './ball.ts';
import {
  EYE,
  latestViewpoint,
  nextInSight,
  NO_VIEWPOINT,
  startGlance,
} from './glance.ts';
import { intersectBoxSteadily } from './steady-box.ts';
import { addViewpoints } from './viewpoints.ts';

function nearestFromEye(hit: Hit, tracer: Tracer, ray: Ray): Shape | null {
  const fromEye = vec3.exactEquals(ray.origin, tracer.camera.eye);
  latestViewpoint.index = fromEye ? EYE : NO_VIEWPOINT;
  return nearestHit(hit, tracer, ray);
}

function addLightFromLamp(
  out: LocalLight,
  tracer: Tracer,
  hit: Hit,
  material: Material,
  light: Light,
): void {
  // A wide lamp draws a random number, which later rays count on.
  if (material.black && light.radius === 0) return;
  latestViewpoint.index = light.radius === 0 ? 1 + light.index : NO_VIEWPOINT;
  addLight(out, tracer, hit, material, light);
}

const SHORTCUTS = {
  nearestHit: nearestFromEye,
  addLight: addLightFromLamp,
  startWalk: startGlance,
  nextLeaf: nextInSight,
};
const FAST = { ...STANDARD, ...SHORTCUTS };
/** A shape in a tree has had its box tested, but a loose one has not. */
const FAST_LOOSE = { ...FAST, intersect: intersectIfNear };
/** A mesh's tree is deep, so neighbouring rays soon part ways in it. */
const FAST_DEEP = { ...FAST, intersectBox: intersectBoxSteadily };

/**
 * Marks a stage that the build joins into one function with all that it calls
 * in the table, bar other marked stages. Without the build, it is the stage.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the build reads it
function fuse<Stage>(stage: Stage, _table: typeof FAST): Stage {
  return stage;
}

/** The stages that `castRay` never reaches. */
const OUTSIDE = new Set([
  'pixelCentre',
  'getRay',
  'unproject',
  'getLensRay',
  'encode',
]);

/**
 * Returns the quickest `traceSample` that finds this tracer's colours. It may
 * change the stages, so that they leave nothing to read in the working space.
 */
export function hurry(tracer: Tracer): typeof traceSample {
  const { stages } = tracer;
  const names = Object.keys(STANDARD) as (keyof typeof STANDARD)[];
  const swapped = names.filter((name) => stages[name] !== STANDARD[name]);
  if (!swapped.every((name) => OUTSIDE.has(name))) return traceSample;

  addViewpoints(tracer);
  tracer.stages = {
    ...stages,
    ...SHORTCUTS,
    castRay: fuse(castRay, FAST_LOOSE),
    searchTree: fuse(searchTree, FAST),
    intersectMesh: fuse(intersectMesh, FAST_DEEP),
  };
  return swapped.length > 0 ? traceSample : fuse(traceSample, FAST);
}
