import type { Pattern } from '../../../src/tracer/description.ts';
import { Random } from '../../../src/tracer/sampling/random.ts';
import { cross, mix, polar, range, rectangle, type Point } from '../../kit.ts';
import { heightOver, samplesOf, type Edge } from './params.ts';

/** The part of the pixel that lies under an edge. */
export function covered(edge: Edge): Point[] {
  const corners = rectangle([0, 1], [0, 1]);
  return corners.flatMap((corner, index): Point[] => {
    const next = corners[(index + 1) % 4] ?? corner;
    const [here, there] = [heightOver(edge, corner), heightOver(edge, next)];
    return [
      ...(here < 0 ? [corner] : []),
      ...(here < 0 !== there < 0 ? [mix(corner, next, here / (here - there))] : []),
    ];
  });
}

export function trueShare(edge: Edge): number {
  const outline = covered(edge);
  return (
    outline.reduce((sum, point, index) => sum + cross(point, outline[(index + 1) % outline.length] ?? point)[2], 0) / 2
  );
}

export function estimate(edge: Edge, samples: Point[]): number {
  return samples.filter((sample) => heightOver(edge, sample) < 0).length / samples.length;
}

const TRIALS = 60;
const known = new Map<string, number>();

/** The root-mean-square error of a pattern, over edges at every angle. */
export function typicalError(pattern: Pattern, count: number): number {
  const key = `${pattern} ${count}`;
  if (!known.has(key)) {
    const random = new Random().seed(7);
    const squares = range(TRIALS).map((trial) => {
      const edge = { normal: polar(360 * random.next()), offset: 0.8 * random.next() - 0.4 };
      return (estimate(edge, samplesOf(pattern, count, trial)) - trueShare(edge)) ** 2;
    });
    known.set(key, Math.sqrt(squares.reduce((sum, square) => sum + square) / TRIALS));
  }
  return known.get(key) ?? NaN;
}
