import { boxArea, emptyBox, growBox, type Boxes } from './box.ts';
import { findSplit, goesLeft, type Split } from './split.ts';

/** A bounding volume hierarchy: a tree of boxes, with its root at node 0. */
export interface Bvh {
  boxes: Boxes;
  /**
   * Two numbers for each node. A leaf has its first item and how many it holds.
   * A branch has its first child and 0; the second child follows.
   */
  links: Int32Array;
  itemCount: number;
  depth: number;
}

function swap(values: Boxes | Uint32Array, a: number, b: number): void {
  const kept = values[a]!;
  values[a] = values[b]!;
  values[b] = kept;
}

/**
 * Moves the items that go left in front of the rest, and returns where the rest
 * start.
 */
function partition(
  items: Boxes,
  order: Uint32Array,
  first: number,
  end: number,
  split: Split,
): number {
  for (;;) {
    while (first < end && goesLeft(split, items, first)) first++;
    while (first < end && !goesLeft(split, items, end - 1)) end--;
    if (first === end) return first;
    swap(order, first, end - 1);
    for (let part = 0; part < 6; part++)
      swap(items, 6 * first + part, 6 * (end - 1) + part);
  }
}

/**
 * Builds the tree over at least one box, shuffling `items` as it goes. Leaves
 * hold runs of the shuffled list, and `order` says where each entry came from.
 */
export function buildBvh(items: Boxes): { bvh: Bvh; order: Uint32Array } {
  const itemCount = items.length / 6;
  const order = new Uint32Array(itemCount).map((_, item) => item);
  const boxes = new Float64Array(6 * (2 * itemCount - 1));
  const links = new Int32Array(2 * (2 * itemCount - 1));
  const split = {
    axis: 0,
    bin: 0,
    start: 0.5,
    scale: 0.5,
    sides: new Float64Array(12),
  };

  emptyBox(boxes, 0);
  for (let item = 0; item < itemCount; item++)
    growBox(boxes, 0, items, 6 * item);
  links[1] = itemCount;
  let nodeCount = 1;
  let depth = 0;

  // Nodes wait here with their levels, so that no input can overflow the call
  // stack.
  const waiting = [0, 0];
  while (waiting.length > 0) {
    const level = waiting.pop()!;
    const node = waiting.pop()!;
    const first = links[2 * node]!;
    const end = first + links[2 * node + 1]!;
    depth = Math.max(depth, level);
    if (
      end - first < 2 ||
      !findSplit(split, items, first, end, boxArea(boxes, 6 * node))
    )
      continue;

    const middle = partition(items, order, first, end, split);
    const child = nodeCount;
    nodeCount += 2;
    boxes.set(split.sides, 6 * child);
    links[2 * child] = first;
    links[2 * child + 1] = middle - first;
    links[2 * child + 2] = middle;
    links[2 * child + 3] = end - middle;
    links[2 * node] = child;
    links[2 * node + 1] = 0;
    waiting.push(child + 1, level + 1, child, level + 1);
  }

  const used = {
    boxes: boxes.subarray(0, 6 * nodeCount),
    links: links.subarray(0, 2 * nodeCount),
  };
  return { bvh: { ...used, itemCount, depth }, order };
}

export function leafCount({ links }: Bvh): number {
  return (links.length / 2 + 1) / 2;
}
