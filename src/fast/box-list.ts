import { emptyBox, growBox, type Boxes } from '../tracer/bvh/box.ts';
import type { Ray } from '../tracer/ray.ts';
import type { Shape } from '../tracer/shapes/shape.ts';
import { addNode, fitsFloat32, newNodeBlock, setBox, WIDTH } from './node-block.ts';
import { boxesEntered } from './simd.ts';

/** With no more bounded shapes than this, testing all their boxes, four at a time, beats a tree. */
export const MOST_LISTED = 28;

/** Some shapes whose boxes are in the kernel. Bit n of a mask stands for shape n. */
export interface BoxList {
  shapes: Shape[];
  boxes: Boxes[];
  /** The box round them all. */
  whole: Boxes;
  address: number;
}

function listBoxes(all: Shape[]): BoxList | null {
  const shapes = all.filter(({ bounds }) => bounds);
  const boxes = shapes.map(({ bounds }) => bounds!);
  const whole = new Float64Array(6);
  emptyBox(whole, 0);
  for (const box of boxes) growBox(whole, 0, box, 0);

  const room = { nodes: Math.ceil(boxes.length / WIDTH), waiting: 0 };
  const block = fitsFloat32(whole) && newNodeBlock(all, room, whole, 0);
  if (!block) return null;
  let node = 0;
  boxes.forEach((box, index) => {
    if (index % WIDTH === 0) node = addNode(block);
    setBox(block, node, index % WIDTH, box, 0);
  });
  return { shapes, boxes, whole, address: block.address };
}

const made = new WeakMap<Shape[], BoxList | null>();

/** The list of a world's bounded shapes. Null if there are none, or they are too large for float32, or there is no kernel. */
export function boxListOf(shapes: Shape[]): BoxList | null {
  if (!made.has(shapes)) made.set(shapes, listBoxes(shapes));
  return made.get(shapes) ?? null;
}

/** The bits of the shapes whose boxes a ray enters. */
export function listedAlong({ address }: BoxList, { origin, direction, mint, maxt }: Ray): number {
  return boxesEntered(address, origin[0], origin[1], origin[2], direction[0], direction[1], direction[2], mint, maxt);
}
