import { MISS, newRay, type Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { aimBoxRay, newBoxRay, type BoxRay } from './box.ts';
import type { Bvh } from './build.ts';

/** One ray's way through a tree. */
export interface Walk {
  bvh: Bvh;
  boxRay: BoxRay;
  /** The nodes put off for later, and the t at which the ray enters each. */
  nodes: Int32Array;
  entries: Float64Array;
  waiting: number;
  /** The run of items in the current leaf. */
  first: number;
  end: number;
}

export function newWalk(bvh: Bvh): Walk {
  return {
    bvh,
    boxRay: newBoxRay(newRay()),
    nodes: new Int32Array(bvh.depth + 1),
    entries: new Float64Array(bvh.depth + 1),
    waiting: 0,
    first: 0,
    end: 0,
  };
}

export function startWalk(walk: Walk, stages: Stages, ray: Ray): void {
  aimBoxRay(walk.boxRay, ray);
  walk.nodes[0] = 0;
  walk.entries[0] = stages.intersectBox(walk.bvh.boxes, 0, walk.boxRay);
  walk.waiting = 1;
}

/** Moves on to the next leaf whose box the ray enters. False at the end. */
export function nextLeaf(walk: Walk, stages: Stages): boolean {
  const { boxRay, nodes, entries } = walk;
  const { boxes, links } = walk.bvh;
  let { waiting } = walk;

  while (waiting > 0) {
    // Skip a box that was missed, or that lies behind a hit found since.
    const entry = entries[--waiting]!;
    if (entry === MISS || entry > boxRay.ray.maxt) continue;

    const link = links[2 * nodes[waiting]!]!;
    const count = links[2 * nodes[waiting]! + 1]!;
    if (count > 0) {
      walk.first = link;
      walk.end = link + count;
      walk.waiting = waiting;
      return true;
    }

    // The nearer child goes on top, so that it is opened first.
    const left = stages.intersectBox(boxes, 6 * link, boxRay);
    const right = stages.intersectBox(boxes, 6 * link + 6, boxRay);
    const nearer = right < left ? 1 : 0;
    nodes[waiting] = link + 1 - nearer;
    entries[waiting++] = nearer ? left : right;
    nodes[waiting] = link + nearer;
    entries[waiting++] = nearer ? right : left;
  }
  return false;
}
