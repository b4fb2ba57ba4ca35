import type { Buffer } from '../tracer/buffers.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3 } from '../tracer/vectors.ts';
import type { Message } from './pool.ts';

/** How many samples cover the image. With as many as it has pixels, they are its pixels. */
export interface Grid {
  columns: number;
  rows: number;
}

/** What a sample is stored as: RGBA bytes to look at, or its three raw values. */
export interface Formats {
  bytes: Uint8ClampedArray<ArrayBuffer>;
  floats: Float32Array<ArrayBuffer>;
}

/** A rectangle of a grid's samples. */
export interface Tile {
  grid: Grid;
  format: keyof Formats;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Totals {
  /** Time spent in the threads, added up. */
  ms: number;
  rays: number;
  /** The sum and the largest of the samples' first values. */
  sum: number;
  max: number;
}

export interface TracedTile extends Totals {
  data: Formats[keyof Formats];
}

/** A job made ready to trace. */
export interface Program {
  tracer: Tracer;
  buffer: Buffer;
}

export function allocate(format: keyof Formats, samples: number): Formats[keyof Formats] {
  return format === 'bytes' ? new Uint8ClampedArray(4 * samples) : new Float32Array(3 * samples);
}

const value = newVec3();

export function traceTile({ tracer, buffer }: Program, tile: Tile): TracedTile {
  const start = performance.now();
  const raysBefore = tracer.rays;
  const { grid, left, top, width, height } = tile;
  const { sample, toColor, gamma = 1 } = buffer;
  const { encode } = tracer.stages;
  const data = allocate(tile.format, width * height);
  const asBytes = tile.format === 'bytes';
  const pixelsAcross = tracer.camera.width / grid.columns;
  const pixelsDown = tracer.camera.height / grid.rows;

  let at = 0;
  let sum = 0;
  let max = -Infinity;
  for (let row = top; row < top + height; row++) {
    // On a finer or coarser grid, a sample belongs to a pixel with a fractional number.
    const j = (row + 0.5) * pixelsDown - 0.5;
    for (let column = left; column < left + width; column++) {
      sample(value, (column + 0.5) * pixelsAcross - 0.5, j);
      sum += value[0];
      max = Math.max(max, value[0]);
      if (asBytes) {
        toColor?.(value);
        data[at++] = encode(value[0], gamma);
        data[at++] = encode(value[1], gamma);
        data[at++] = encode(value[2], gamma);
        data[at++] = 255;
      } else {
        data[at++] = value[0];
        data[at++] = value[1];
        data[at++] = value[2];
      }
    }
  }
  return { data, sum, max, rays: tracer.rays - raysBefore, ms: performance.now() - start };
}

/** The worker's side of the pool: prepares each job once, then traces the tiles that follow it. */
export function tileServer<Job>(prepare: (job: Job) => Program): (message: Message<Job, Tile>) => TracedTile {
  let program: Program | undefined;
  return ({ job, task }) => {
    if (job) program = prepare(job);
    if (!program) throw new Error('A tile arrived before its job');
    return traceTile(program, task);
  };
}
