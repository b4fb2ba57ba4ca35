import type { Grid } from '../../src/render/tile.ts';

/** Samples per CSS pixel, along each side. On a plain screen the extra ones smooth the edges. */
const LEAST_DENSITY = 2;
const MOST_SAMPLES = 4e6;

/** The grids through which a canvas of this CSS size refines: its CSS pixels, then its finest. */
export function gridsFor(width: number, height: number, pixelRatio: number): [Grid, ...Grid[]] {
  const at = (density: number): Grid => ({ columns: Math.ceil(width * density), rows: Math.ceil(height * density) });
  const finest = Math.min(Math.max(LEAST_DENSITY, pixelRatio), Math.sqrt(MOST_SAMPLES / (width * height)));
  return finest > 1 ? [at(1), at(finest)] : [at(finest)];
}
