import type { JobBufferName, Job } from '../../src/jobs/job.ts';
import type { Grid } from '../../src/render/tile.ts';
import type { PictureRequest } from './use-picture.ts';

/** Cells per CSS pixel, along each side. On a plain screen the extra ones smooth the edges. */
const LEAST_DENSITY = 2;
const MOST_CELLS = 4e6;
/** Under its noise, a picture of fewer paths cannot be recognised. */
const FEWEST_PATHS = 2500;

/** The buffers that the tracer averages. The rest show each pixel's centre. */
const AVERAGED: readonly JobBufferName[] = [
  'color',
  'direct',
  'indirect',
  'variance',
  'last-bounce',
  'mis-weights',
  'shadow',
  'emission',
  'ambient',
  'diffuse',
  'specular',
  'reflection',
  'refraction',
  'cost',
];

export function samplesOf({ scene, buffer }: Job): number {
  return AVERAGED.includes(buffer) ? scene.image.samples : 1;
}

/**
 * What to trace for a canvas: its CSS pixels, then its finest grid. Without a screen, and for a map
 * whose figures must be exact, the grid is the scene's own pixels.
 */
export function requestFor(job: Job, screen?: { cssWidth: number; pixelRatio: number }): PictureRequest {
  const { width, height } = job.scene.image;
  const samples = samplesOf(job);
  if (!screen || job.buffer === 'ray-gap') return { job, samples, grids: [{ columns: width, rows: height }] };

  const [across, down] = [screen.cssWidth, (screen.cssWidth * height) / width];
  const at = (density: number): Grid => ({ columns: Math.ceil(across * density), rows: Math.ceil(down * density) });
  // A path costs too much for more, and its noise looks the same on every screen.
  if (job.scene.image.integrator === 'path' && samples > 1)
    return { job, samples, grids: [at(0.4), at(1)], fewestCells: FEWEST_PATHS };
  const wanted = Math.max(samples > 1 ? 1 : LEAST_DENSITY, screen.pixelRatio);
  const finest = Math.min(wanted, Math.sqrt(MOST_CELLS / (across * down)));
  return { job, samples, grids: finest > 1 ? [at(1), at(finest)] : [at(finest)] };
}
