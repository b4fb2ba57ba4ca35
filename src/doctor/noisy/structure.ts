import { USUAL_GAMMA } from '../../bugs/parts.ts';
import type { Bytes } from '../compare.ts';
import { cellGrid } from './measure.ts';
import { levelOf, type Curve } from './tally.ts';

/** A small picture, with three levels for each cell. */
export interface Thumbnail {
  columns: number;
  rows: number;
  levels: number[];
}

const LIGHT = Float64Array.from({ length: 256 }, (_, byte) => (byte / 255) ** USUAL_GAMMA);
const MOST_PIXELS = 150_000;

/** The means of a picture's cells, joined in squares of this side. Light is averaged, so that noise does not darken them. */
export function thumbnailOf(picture: Bytes, side: number): Thumbnail {
  const { width, height, data } = picture;
  const fine = cellGrid(picture);
  const [columns, rows] = [Math.ceil(fine.columns / side), Math.ceil(fine.rows / side)];
  const [sums, counts] = [new Float64Array(3 * columns * rows), new Float64Array(columns * rows)];
  const stride = Math.ceil(Math.sqrt((width * height) / MOST_PIXELS));
  for (let j = 0; j < height; j += stride)
    for (let i = 0; i < width; i += stride) {
      const cell =
        Math.floor((j * fine.rows) / height / side) * columns + Math.floor((i * fine.columns) / width / side);
      counts[cell]!++;
      for (let c = 0; c < 3; c++) sums[3 * cell + c]! += LIGHT[data[4 * (j * width + i) + c]!]!;
    }
  const levels = Array.from(sums, (sum, at) => 255 * (sum / (counts[Math.floor(at / 3)]! || 1)) ** (1 / USUAL_GAMMA));
  return { columns, rows, levels };
}

export function turned({ columns, rows, levels }: Thumbnail, mirrored: boolean, flipped: boolean): Thumbnail {
  const levelAt = (_: number, at: number): number => {
    const [x, y] = [Math.floor(at / 3) % columns, Math.floor(at / 3 / columns)];
    return levels[3 * ((flipped ? rows - 1 - y : y) * columns + (mirrored ? columns - 1 - x : x)) + (at % 3)]!;
  };
  return { columns, rows, levels: levels.map(levelAt) };
}

export function redForBlue({ columns, rows, levels }: Thumbnail): Thumbnail {
  return { columns, rows, levels: levels.map((_, at) => levels[at + 2 - 2 * (at % 3)]!) };
}

/** Our levels, with the light scaled to suit their middle tones, so that the same parts are lost in white and in black. */
export function exposedLike({ levels }: Thumbnail, lights: number[], curve: Curve): number[] {
  const [theirs, ours] = [levels.toSorted((a, b) => a - b), lights.toSorted((a, b) => a - b)];
  const middle = (theirs.findIndex((level) => level > 4) + theirs.findLastIndex((level) => level < 245)) >> 1;
  const gain = middle < 0 ? 1 : curve[Math.round(theirs[middle]!)]! / (ours[middle]! || 1);
  return lights.map((light) => levelOf(curve, gain * light));
}

/** Levels that are closer than this share their ranks in part, or the noise of a plain wall would count as detail. */
const TIED = 24;

/** What is left of a picture when its brightness and its tone curve are set aside. */
export interface Structure {
  ranks: number[];
  /** Of the ranks, rightwards and downwards. */
  slopes: number[];
  /** How strong an edge lies between each two cells, whichever side is brighter. */
  edges: number[];
}

function centred(values: number[]): number[] {
  const mean = values.reduce((sum, each) => sum + each, 0) / values.length;
  return values.map((value) => value - mean);
}

/** For each bin of two levels, how many lie below it less how many lie above. */
function rankBins(bins: number[]): Float64Array {
  const [counts, ranks] = [new Float64Array(128), new Float64Array(128)];
  for (const bin of bins) counts[bin]!++;
  for (let other = 0; other < 128; other++) {
    const count = counts[other]!;
    for (let bin = 0; count > 0 && bin < 128; bin++) {
      const lead = 2 * (bin - other);
      ranks[bin]! += count * (lead >= TIED ? 1 : lead <= -TIED ? -1 : lead / TIED);
    }
  }
  return ranks;
}

export function structureOf({ columns, rows, levels }: Thumbnail): Structure {
  const bins = levels.map((level) => Math.round(level) >> 1);
  const rankOf = rankBins(bins);
  const ranks = bins.map((bin) => rankOf[bin]!);
  const [slopes, edges]: [number[], number[]] = [[], []];
  function compare(cell: number, next: number): void {
    let squared = 0;
    for (let c = 0; c < 3; c++) {
      const slope = ranks[3 * next + c]! - ranks[3 * cell + c]!;
      slopes.push(slope);
      squared += slope * slope;
    }
    edges.push(Math.sqrt(Math.sqrt(squared)));
  }
  for (let cell = 0; cell < columns * rows; cell++) {
    if ((cell + 1) % columns > 0) compare(cell, cell + 1);
    if (cell + columns < columns * rows) compare(cell, cell + columns);
  }
  return { ranks: centred(ranks), slopes, edges: centred(edges) };
}

function cosine(a: number[], b: number[]): number {
  let [ab, aa, bb] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    ab += a[at]! * b[at]!;
    aa += a[at]! * a[at]!;
    bb += b[at]! * b[at]!;
  }
  return ab / Math.sqrt(aa * bb) || 0;
}

/** 1 for the same structure, and about 0 for unrelated ones. */
export function resemblance(a: Structure, b: Structure): number {
  return 0.25 * cosine(a.ranks, b.ranks) + 0.3 * cosine(a.slopes, b.slopes) + 0.45 * cosine(a.edges, b.edges);
}
