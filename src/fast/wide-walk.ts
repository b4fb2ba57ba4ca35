import type { Tree } from '../tracer/bvh/walk.ts';
import type { Ray } from '../tracer/ray.ts';
import { firstLeaf, nextLeaf } from './simd.ts';
import { COUNT_BITS, MOST_COUNT } from './wide-bvh.ts';

/** One ray's way through a wide BVH. */
export interface WideWalk {
  tree: Tree;
  ray: Ray;
  /** The kernel's last answer, less its leaf once that has been handed on. */
  answer: number;
  first: number;
  end: number;
}

/** The kernel's answer for a ray's first leaf. The tree's cache is the address of its wide form. */
export function enterWideRoot(tree: Tree, { origin, direction, mint, maxt }: Ray): number {
  const block = tree.cache as number;
  return firstLeaf(block, origin[0], origin[1], origin[2], direction[0], direction[1], direction[2], mint, maxt);
}

/** Like `startWalk`. */
export function startWideWalk(tree: Tree, ray: Ray): WideWalk {
  return { tree, ray, answer: enterWideRoot(tree, ray), first: 0, end: 0 };
}

/** Makes a leaf of the book's tree the current one. */
function visitLeaf(walk: WideWalk, node: number): void {
  const { links } = walk.tree.bvh;
  walk.first = links[2 * node]!;
  walk.end = walk.first + links[2 * node + 1]!;
}

/** Like `nextLeaf`. */
export function nextWideLeaf(walk: WideWalk): boolean {
  const answer = walk.answer === 1 ? nextLeaf(walk.tree.cache as number, walk.ray.maxt) : walk.answer;
  if (answer >> 1 === 0) return false;
  walk.answer = answer & 1;
  walk.first = answer >> (COUNT_BITS + 1);
  walk.end = walk.first + ((answer >> 1) & MOST_COUNT);
  if (walk.end === walk.first) visitLeaf(walk, walk.first);
  return true;
}
