import type { Boxes } from '../tracer/bvh/box.ts';
import type { Shape } from '../tracer/shapes/shape.ts';
import { project, type Window } from './viewpoints.ts';

/** A tree's shapes as seen from a viewpoint, through one face. */
export interface LightBuffer {
  /** A square grid over the directions in which the tree lies. */
  side: number;
  left: number;
  bottom: number;
  columnsPerU: number;
  rowsPerV: number;
  /** Where each cell's run of `entries` starts. A run is nearest first. */
  starts: Int32Array;
  entries: Int32Array;
  /** Five numbers for each entry: distance, least and most u, and v. */
  spans: Float32Array;
  /** The index of each entry's shape. */
  items: Int32Array;
}

/** The bounded shapes that the face sees, and how each looks. */
function projectShapes(shapes: Shape[], window: Window): Pick<LightBuffer, 'spans' | 'items'> {
  const items = new Int32Array(shapes.length);
  const spans = new Float32Array(5 * shapes.length);
  let count = 0;
  for (let item = 0; item < shapes.length; item++) {
    const { bounds } = shapes[item]!;
    if (bounds && project(spans, 5 * count, bounds, 0, window)) items[count++] = item;
  }
  return { spans, items: items.subarray(0, count) };
}

/** The entries' numbers, by distance. */
function nearestFirst({ spans, items }: LightBuffer): Uint32Array {
  // Positive floats sort as their bits do, so they can be sorted byte by byte.
  const bits = new Uint32Array(spans.buffer);
  let order = new Uint32Array(items.length).map((_, entry) => entry);
  for (let shift = 0; shift < 32; shift += 8) {
    const places = new Int32Array(257);
    const sorted = new Uint32Array(order.length);
    for (let at = 0; at < order.length; at++) places[((bits[5 * at]! >>> shift) & 255) + 1]!++;
    for (let digit = 1; digit < 256; digit++) places[digit]! += places[digit - 1]!;
    for (let at = 0; at < order.length; at++) {
      const entry = order[at]!;
      sorted[places[(bits[5 * entry]! >>> shift) & 255]!++] = entry;
    }
    order = sorted;
  }
  return order;
}

/** The column of u. Outside the grid, the nearest column. */
export function columnOf(buffer: LightBuffer, u: number): number {
  const { side, left, columnsPerU } = buffer;
  return Math.max(0, Math.min(side - 1, ((u - left) * columnsPerU) | 0));
}

export function rowOf(buffer: LightBuffer, v: number): number {
  const { side, bottom, rowsPerV } = buffer;
  return Math.max(0, Math.min(side - 1, ((v - bottom) * rowsPerV) | 0));
}

/**
 * Counts each entry into the cells that it covers. Once `entries` has room,
 * `starts` must hold the runs' ends, and it files them instead.
 */
function cover(buffer: LightBuffer, order: Uint32Array): void {
  const { side, starts, entries, spans } = buffer;
  for (let place = order.length - 1; place >= 0; place--) {
    const entry = order[place]!;
    const first = columnOf(buffer, spans[5 * entry + 1]!);
    const last = columnOf(buffer, spans[5 * entry + 2]!);
    const top = rowOf(buffer, spans[5 * entry + 4]!);
    for (let row = rowOf(buffer, spans[5 * entry + 3]!); row <= top; row++) {
      for (let cell = side * row + first; cell <= side * row + last; cell++) {
        if (entries.length === 0) starts[cell]!++;
        else entries[--starts[cell]!] = entry;
      }
    }
  }
}

const LONGEST_SIDE = 512;
const CELLS_PER_SHAPE = 4;
const FEWEST_CELLS = 4000;

export function buildLightBuffer(shapes: Shape[], root: Boxes, window: Window): LightBuffer {
  const { spans, items } = projectShapes(shapes, window);
  const whole = Float32Array.of(0, -1, 1, -1, 1);
  project(whole, 0, root, 0, window);
  const [width, height] = [whole[2]! - whole[1]!, whole[4]! - whole[3]!];

  // Where shapes overlap a lot, a coarser grid keeps the entries few.
  let covered = 0;
  for (let at = 0; at < 5 * items.length; at += 5)
    covered += (spans[at + 2]! - spans[at + 1]!) * (spans[at + 4]! - spans[at + 3]!);
  const layers = Math.max(1, covered / (width * height) / 2);
  const cells = (FEWEST_CELLS + CELLS_PER_SHAPE * items.length) / layers;
  const side = Math.min(LONGEST_SIDE, Math.ceil(Math.sqrt(cells))) | 0;

  const buffer: LightBuffer = {
    side,
    left: whole[1]!,
    bottom: whole[3]!,
    columnsPerU: side / width,
    rowsPerV: side / height,
    starts: new Int32Array(side * side + 1),
    entries: new Int32Array(0),
    spans,
    items,
  };
  const { starts } = buffer;
  const order = nearestFirst(buffer);
  cover(buffer, order);
  for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
  buffer.entries = new Int32Array(starts.at(-1)!);
  cover(buffer, order);
  return buffer;
}
