import type { Bvh } from '../tracer/bvh/build.ts';
import type { Vec3 } from '../tracer/vectors.ts';

/**
 * A tree's leaves as seen from one point, through one face of a cube round it.
 * Faces 0, 1 and 2 look along +x, +y and +z, and 3, 4 and 5 the other way. A
 * direction (u, v) has the next two axes' parts, over the part along the face's.
 */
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
  /** The node for each entry. */
  leaves: Int32Array;
}

/** A point in a tree's coordinates. */
export interface Viewpoint {
  point: Vec3;
  /** How far from it the rays may really pass. */
  error: number;
}

type Window = Viewpoint & { face: number };

/** More than a span loses by being stored in float32. */
const MARGIN = 1e-6;

/** Writes how a node's box looks. False if the face does not see it. */
function project(out: Float32Array, at: number, { boxes }: Bvh, node: number, { point, error, face }: Window): boolean {
  const axis = face % 3;
  const low = boxes[6 * node + axis]! - point[axis]! - error;
  const high = boxes[6 * node + axis + 3]! - point[axis]! + error;
  const near = Math.max(0, face < 3 ? low : -high);
  const far = face < 3 ? high : -low;
  if (!(far > 0)) return false;

  let squared = near * near;
  for (let turn = 1; turn < 3; turn++) {
    const across = (axis + turn) % 3;
    const least = boxes[6 * node + across]! - point[across]! - error;
    const most = boxes[6 * node + across + 3]! - point[across]! + error;
    const from = least / (least < 0 ? near : far) - MARGIN;
    const to = most / (most > 0 ? near : far) + MARGIN;
    if (from > 1 || to < -1) return false;
    out[at + 2 * turn - 1] = Math.max(-1 - MARGIN, from);
    out[at + 2 * turn] = Math.min(1 + MARGIN, to);
    const gap = Math.max(0, least, -most);
    squared += gap * gap;
  }
  // Beyond the range of float32, a distance must err on the near side.
  const distance = Math.sqrt(squared) * (1 - MARGIN);
  out[at] = distance < 1e-30 ? 0 : Math.min(1e30, distance);
  return true;
}

/** The leaves that the face sees, and how each looks. */
function projectLeaves(bvh: Bvh, window: Window): Pick<LightBuffer, 'spans' | 'leaves'> {
  const { links } = bvh;
  const leaves = new Int32Array(leafCount(bvh));
  const spans = new Float32Array(5 * leaves.length);
  let count = 0;
  for (let node = 0; 2 * node < links.length; node++) {
    if (links[2 * node + 1] === 0) continue;
    if (project(spans, 5 * count, bvh, node, window)) leaves[count++] = node;
  }
  return { spans, leaves: leaves.subarray(0, count) };
}

export function leafCount({ links }: Bvh): number {
  return (links.length / 2 + 1) / 2;
}

/** The entries' numbers, by distance. */
function nearestFirst({ spans, leaves }: LightBuffer): Uint32Array {
  // Positive floats sort as their bits do, so they can be sorted byte by byte.
  const bits = new Uint32Array(spans.buffer);
  let order = new Uint32Array(leaves.length).map((_, entry) => entry);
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
const CELLS_PER_LEAF = 4;
const FEWEST_CELLS = 4000;

export function buildLightBuffer(bvh: Bvh, window: Window): LightBuffer {
  const { spans, leaves } = projectLeaves(bvh, window);
  const whole = Float32Array.of(0, -1, 1, -1, 1);
  project(whole, 0, bvh, 0, window);
  const [width, height] = [whole[2]! - whole[1]!, whole[4]! - whole[3]!];

  // Where leaves overlap a lot, a coarser grid keeps the entries few.
  let covered = 0;
  for (let at = 0; at < 5 * leaves.length; at += 5)
    covered += (spans[at + 2]! - spans[at + 1]!) * (spans[at + 4]! - spans[at + 3]!);
  const layers = Math.max(1, covered / (width * height) / 2);
  const cells = (FEWEST_CELLS + CELLS_PER_LEAF * leaves.length) / layers;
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
    leaves,
  };
  const { starts } = buffer;
  const order = nearestFirst(buffer);
  cover(buffer, order);
  for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
  buffer.entries = new Int32Array(starts.at(-1)!);
  cover(buffer, order);
  return buffer;
}
