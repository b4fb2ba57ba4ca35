import { vec3 } from 'gl-matrix';
import type { RowTracer } from '../fast/fused-row.ts';
import type { Buffer } from '../tracer/buffers.ts';
import { accumulate } from '../tracer/sampling/sample-ray.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3 } from '../tracer/vectors.ts';
import { writeBytes } from './bytes.ts';

/** How many cells cover the image. With as many as it has pixels, they are its pixels. */
export interface Grid {
  columns: number;
  rows: number;
}

/** What a cell is stored as: RGBA bytes to look at, or its three raw values. */
export interface Formats {
  bytes: Uint8ClampedArray<ArrayBuffer>;
  floats: Float32Array<ArrayBuffer>;
}

/** Some of each cell's samples, to be added to those before them. */
export interface SampleRange {
  first: number;
  end: number;
  /** The raw means so far, three to a cell. The tile updates them. */
  means: Formats['floats'];
}

/** A rectangle of a grid's cells. */
export interface Tile {
  grid: Grid;
  format: keyof Formats;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Without one, all the samples are traced. */
  range?: SampleRange | undefined;
}

export interface Totals {
  /** Time spent in the threads, added up. */
  ms: number;
  rays: number;
  /** The sum and the largest of the cells' first values. */
  sum: number;
  max: number;
}

export interface TracedTile extends Totals {
  data: Formats[keyof Formats];
  means: Formats['floats'] | undefined;
}

/** A job made ready to trace. */
export interface Program {
  tracer: Tracer;
  /** With `traceCentres`, that gives the same values as `sample`. */
  buffer: Buffer & { traceCentres?: RowTracer['traceCentres'] };
}

export function allocate(format: keyof Formats, cells: number): Formats[keyof Formats] {
  return format === 'bytes' ? new Uint8ClampedArray(4 * cells) : new Float32Array(3 * cells);
}

const value = newVec3();

/** On a finer or coarser grid, a cell is a pixel with a fractional number. */
function pixelOf(cell: number, spread: number): number {
  return (cell + 0.5) * spread - 0.5;
}

/** Traces one row of a tile into `values`, three to a cell. `columns` are the cells' i. */
function traceRow(
  { tracer, buffer }: Program,
  tile: Tile,
  row: number,
  columns: Float64Array,
  values: Float64Array,
): void {
  const { grid, top, range } = tile;
  const { sample, traceCentres } = buffer;
  const first = range?.first ?? 0;
  const end = range?.end ?? (buffer.averaged ? tracer.sampler.count : 1);
  const j = pixelOf(top + row, tracer.camera.height / grid.rows);
  if (end === 1 && traceCentres) return traceCentres(values, tracer, columns, j);

  for (let column = 0; column < columns.length; column++) {
    const i = columns[column]!;
    const at = 3 * column;
    if (end === 1) {
      sample(value, i, j, 0);
    } else {
      vec3.set(value, values[at]!, values[at + 1]!, values[at + 2]!);
      accumulate(value, sample, i, j, first, end);
    }
    values[at] = value[0];
    values[at + 1] = value[1];
    values[at + 2] = value[2];
  }
}

function addUp(totals: Totals, values: Float64Array): void {
  let { sum, max } = totals;
  for (let at = 0; at < values.length; at += 3) {
    sum += values[at]!;
    if (values[at]! > max) max = values[at]!;
  }
  Object.assign(totals, { sum, max });
}

export function traceTile(program: Program, tile: Tile): TracedTile {
  const start = performance.now();
  const { tracer, buffer } = program;
  const { left, width, height, format } = tile;
  const means = tile.range?.means;
  const data = allocate(format, width * height);
  const traced = { data, means, sum: 0, max: -Infinity, rays: -tracer.rays, ms: 0 };
  const values = new Float64Array(3 * width);
  const spread = (tracer.sampler.spread = tracer.camera.width / tile.grid.columns);
  const columns = new Float64Array(width);
  for (let column = 0; column < width; column++) columns[column] = pixelOf(left + column, spread);

  for (let row = 0; row < height; row++) {
    const at = row * values.length;
    if (means) values.set(means.subarray(at, at + values.length));
    else values.fill(0);
    traceRow(program, tile, row, columns, values);
    means?.set(values, at);
    addUp(traced, values);
    if (data instanceof Float32Array) data.set(values, at);
    else writeBytes(data.subarray(4 * width * row), values, buffer, tracer.stages.encode);
  }
  return { ...traced, rays: traced.rays + tracer.rays, ms: performance.now() - start };
}
