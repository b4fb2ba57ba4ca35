import type { Boxes } from '../tracer/bvh/box.ts';
import {
  AXIS_BYTES,
  CENTRE,
  ENTRY_BYTES,
  FIRST_NODE,
  LAST_NODE,
  LINKS,
  NODE_BYTES,
  SIDE_BYTES,
  SLACK,
  STACK,
} from './kernel/layout.ts';
import { allocateBlock } from './simd.ts';

/** How many boxes a node holds. */
export const WIDTH = 4;
/** Float32 loses digits below the first, and may overflow above the second. */
const [SMALLEST, LARGEST] = [1e-35, 1e36];

/** Nodes in the kernel's memory, while they are being written. */
export interface NodeBlock {
  address: number;
  floats: Float32Array;
  words: Int32Array;
  centre: Float64Array;
}

interface Room {
  nodes: number;
  /** The most links that can wait on a ray's stack. */
  waiting: number;
}

/** A block with no nodes yet. Its boxes are measured from the middle of the one at `at`. */
export function newNodeBlock(owner: object, room: Room, boxes: Boxes, at: number): NodeBlock | undefined {
  const header = STACK + ENTRY_BYTES * room.waiting;
  const block = allocateBlock(owner, header + NODE_BYTES * (room.nodes + 1));
  if (!block) return undefined;
  const { address, memory } = block;
  const words = new Int32Array(memory);
  const first = NODE_BYTES * Math.ceil((address + header) / NODE_BYTES);
  words[(address + FIRST_NODE) / 4] = first;
  words[(address + LAST_NODE) / 4] = first - NODE_BYTES;
  const centre = new Float64Array(memory, address + CENTRE, 3);
  for (let axis = 0; axis < 3; axis++) centre[axis] = (boxes[at + axis]! + boxes[at + axis + 3]!) / 2;
  return { address, floats: new Float32Array(memory), words, centre };
}

export function fitsFloat32(boxes: Boxes): boolean {
  return boxes.subarray(0, 6).every((side) => Math.abs(side) < LARGEST);
}

/** The address of a new node, whose boxes are all empty. */
export function addNode({ address, floats, words }: NodeBlock): number {
  const node = (words[(address + LAST_NODE) >> 2]! += NODE_BYTES);
  for (let lane = node; lane < node + SIDE_BYTES; lane += 4) {
    for (let side = lane; side < node + LINKS; side += AXIS_BYTES) {
      floats[side >> 2] = Infinity;
      floats[(side + SIDE_BYTES) >> 2] = -Infinity;
    }
    words[(lane + LINKS) >> 2] = 0;
  }
  return node;
}

/** Writes one of a node's boxes, padded. False if the padding is larger than the box. */
export function setBox({ floats, centre }: NodeBlock, node: number, lane: number, boxes: Boxes, at: number): boolean {
  let size = 0;
  let padding = 0;
  for (let axis = 0; axis < 3; axis++) {
    const least = boxes[at + axis]! - centre[axis]!;
    const most = boxes[at + axis + 3]! - centre[axis]!;
    const slack = SMALLEST + SLACK * Math.max(-least, most);
    const side = node + 4 * lane + AXIS_BYTES * axis;
    floats[side >> 2] = least - slack;
    floats[(side + SIDE_BYTES) >> 2] = most + slack;
    size += most - least;
    padding += slack;
  }
  return size > padding;
}

export function setLink({ words }: NodeBlock, node: number, lane: number, link: number): void {
  words[((node + LINKS) >> 2) + lane] = link;
}
