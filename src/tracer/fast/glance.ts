import type { Bvh } from '../bvh/build.ts';
import { nextLeaf, startWalk, type Walk } from '../bvh/walk.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import type { Glance } from './glance-state.ts';
import {
  buildOutlook,
  columnOf,
  leafCount,
  rowOf,
  type Outlook,
} from './outlook.ts';

// Most rays start at the eye or end at a lamp. Seen from there, a ray is a
// point, and the leaves that it may enter can be looked up instead of sought.

/** The eye is viewpoint 0, and the lamps follow. */
export const EYE = 0;
export const NO_VIEWPOINT = -1;
/** Which viewpoint the ray being traced goes through. */
export const latestViewpoint = { index: NO_VIEWPOINT };

function onFace(
  glance: Glance,
  axis: number,
  along: number,
  u: number,
  v: number,
): number {
  const scale = 1 / Math.abs(along);
  glance.u = u * scale;
  glance.v = v * scale;
  return along > 0 ? axis : axis + 3;
}

/** The face that the ray crosses, seen from its viewpoint, with u and v. */
function faceOf(glance: Glance, { direction }: Ray, outward: number): number {
  const x = outward * direction[0];
  const y = outward * direction[1];
  const z = outward * direction[2];
  if (x * x > y * y && x * x > z * z) return onFace(glance, 0, x, y, z);
  if (y * y > z * z) return onFace(glance, 1, y, z, x);
  return onFace(glance, 2, z, x, y);
}

function addOutlook(
  bvh: Bvh,
  { viewpoints, outlooks }: Glance,
  slot: number,
): void {
  const viewpoint = viewpoints[Math.floor(slot / 6)]!;
  outlooks[slot] = buildOutlook(bvh, { ...viewpoint, face: slot % 6 });
}

/** A cell with more leaves than this is quicker by the tree. */
const CROWDED = 100;
/** An outlook costs about as much as this many walks, and one for each leaf. */
const OVERHEAD = 1000;

/**
 * Finds the ray's cell. False if that is crowded, or the viewpoint is in a
 * leaf's box: it may lie on a surface there, where rounding decides each hit.
 */
function lookUp(glance: Glance, outlook: Outlook): boolean {
  const { side, starts, entries, spans } = outlook;
  const cell = side * rowOf(outlook, glance.v) + columnOf(outlook, glance.u);
  glance.next = starts[cell]!;
  glance.stop = starts[cell + 1]!;
  const count = glance.stop - glance.next;
  if (count === 0) return true;
  return count <= CROWDED && spans[5 * entries[glance.next]!]! > 0;
}

/** Like `startWalk`, but by an outlook where there is one. */
export function startGlance(walk: Walk, stages: Stages, ray: Ray): void {
  const { glance } = walk;
  const { index } = latestViewpoint;
  walk.boxRay.ray = ray;
  glance.outlook = null;
  glance.given = glance.seen = ray.maxt;
  glance.nearest = Infinity;

  let missing = -1;
  if (index !== NO_VIEWPOINT && index < glance.viewpoints.length) {
    const slot = 6 * index + faceOf(glance, ray, index === EYE ? 1 : -1);
    const outlook = glance.outlooks[slot] ?? null;
    if (outlook === null) missing = slot;
    else if (lookUp(glance, outlook)) {
      glance.outlook = outlook;
      return;
    }
  }

  startWalk(walk, stages, ray);
  if (missing < 0 || walk.waiting === 0) return;
  if (++glance.wanted[missing]! > OVERHEAD + leafCount(walk.bvh))
    addOutlook(walk.bvh, glance, missing);
}

/** Hits this close together, as a share of their distance, are a tie. */
const TIE = 1e-9;

/**
 * Takes note of any hit in the last leaf. A tie goes to whichever is met first,
 * so the tree must settle it, or the picture would depend on the way taken.
 */
function watchForTies(walk: Walk, stages: Stages, ray: Ray): void {
  const { glance } = walk;
  if (ray.maxt === glance.seen) return;
  if (ray.maxt < glance.nearest * (1 - TIE)) {
    glance.nearest = ray.maxt;
    ray.maxt = glance.seen = ray.maxt * (1 + TIE);
  } else {
    glance.outlook = null;
    ray.maxt = glance.given;
    startWalk(walk, stages, ray);
  }
}

/** Like `nextLeaf`, for a walk begun by `startGlance`. */
export function nextInSight(walk: Walk, stages: Stages): boolean {
  const { glance } = walk;
  const { ray } = walk.boxRay;
  if (glance.outlook !== null) watchForTies(walk, stages, ray);
  const { outlook, u, v } = glance;
  if (outlook === null) return nextLeaf(walk, stages);

  const { entries, spans } = outlook;
  while (glance.next < glance.stop) {
    const entry = entries[glance.next++]!;
    const at = 5 * entry;
    if (spans[at]! > ray.maxt) break;
    if (u < spans[at + 1]! || u > spans[at + 2]!) continue;
    if (v < spans[at + 3]! || v > spans[at + 4]!) continue;
    const { links } = walk.bvh;
    const node = outlook.leaves[entry]!;
    walk.first = links[2 * node]!;
    walk.end = walk.first + links[2 * node + 1]!;
    return true;
  }
  ray.maxt = Math.min(glance.given, glance.nearest);
  return false;
}
