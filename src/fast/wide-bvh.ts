import { boxArea } from '../tracer/bvh/box.ts';
import { leafCount, type Bvh } from '../tracer/bvh/build.ts';
import { addNode, fitsFloat32, newNodeBlock, setBox, setLink, WIDTH } from './node-block.ts';

// A BVH with four children to a node, made from the book's by leaving out every other level or so. It has the same leaves.

/** A leaf's code is its first item and then, in this many bits, its count. A fuller leaf has its node and 0. */
export const COUNT_BITS = 3;
export const MOST_COUNT = 2 ** COUNT_BITS - 1;
/** A ray that comes near a box that float32 cannot resolve must test all that is in it. */
const MOST_BLURRED = 64;

function isBranch({ links }: Bvh, node: number): boolean {
  return links[2 * node + 1] === 0;
}

function leafCode({ links }: Bvh, node: number): number {
  const count = links[2 * node + 1]!;
  return count > MOST_COUNT ? node << COUNT_BITS : (links[2 * node]! << COUNT_BITS) | count;
}

/** The leaf at one end of a node: 0 for its first, 1 for its last. */
function endLeaf(bvh: Bvh, node: number, end: number): number {
  while (isBranch(bvh, node)) node = bvh.links[2 * node]! + end;
  return node;
}

function firstItem(bvh: Bvh, node: number, end = 0): number {
  return bvh.links[2 * endLeaf(bvh, node, end)]!;
}

/** The leaf of the middle item. A few huge or far shapes do not draw it away from the rest. */
function middleLeaf(bvh: Bvh): number {
  let node = 0;
  while (isBranch(bvh, node)) {
    const child = bvh.links[2 * node]!;
    node = 2 * firstItem(bvh, child + 1) > bvh.itemCount ? child : child + 1;
  }
  return node;
}

/** Opens a node, and then always the largest branch, until there are four parts. Returns how many there are. */
function gatherChildren(parts: Int32Array, bvh: Bvh, node: number): number {
  parts[0] = node;
  for (let count = 1; count < WIDTH; count++) {
    let largest = -1;
    let most = -1;
    for (let part = 0; part < count; part++) {
      const area = isBranch(bvh, parts[part]!) ? boxArea(bvh.boxes, 6 * parts[part]!) : -1;
      if (area <= most) continue;
      largest = part;
      most = area;
    }
    if (largest < 0) return count;
    parts[largest] = bvh.links[2 * parts[largest]!]!;
    parts[count] = parts[largest]! + 1;
  }
  return WIDTH;
}

function widen(bvh: Bvh): number {
  // Only a node of two or more leaves and nothing else can have an empty place.
  const room = { nodes: Math.ceil((2 * leafCount(bvh)) / 3), waiting: (WIDTH - 1) * (bvh.depth + 1) };
  const block = fitsFloat32(bvh.boxes) && newNodeBlock(bvh, room, bvh.boxes, 6 * middleLeaf(bvh));
  if (!block) return 0;

  const parts = new Int32Array(WIDTH);
  const waiting = [0, addNode(block)];
  while (waiting.length > 0) {
    const wide = waiting.pop()!;
    const count = gatherChildren(parts, bvh, waiting.pop()!);
    for (let lane = 0; lane < count; lane++) {
      const node = parts[lane]!;
      const sharp = setBox(block, wide, lane, bvh.boxes, 6 * node);
      if (!sharp && firstItem(bvh, node, 1) - firstItem(bvh, node) > MOST_BLURRED) return 0;
      const link = isBranch(bvh, node) ? addNode(block) : ~leafCode(bvh, node);
      setLink(block, wide, lane, link);
      if (link > 0) waiting.push(node, link);
    }
  }
  return block.address;
}

const made = new WeakMap<Bvh, number>();

/** The address of a tree's wide form in the kernel. It is 0 if float32 is too coarse for it, or there is no kernel. */
export function wideBvh(bvh: Bvh): number {
  if (!made.has(bvh)) made.set(bvh, widen(bvh));
  return made.get(bvh)!;
}
