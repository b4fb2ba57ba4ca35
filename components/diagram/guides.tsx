import type { JSX } from 'preact';
import type { SymbolName } from '../../src/prerender/symbols.ts';
import { exact } from '../state/format.ts';
import type { Pair } from '../state/vector.ts';
import { along, range } from './arithmetic.ts';
import { Arrow, Label, Line, Lines, type Look } from './marks.tsx';
import type { Point } from './sheet.ts';

const WORLD: [SymbolName, Point][] = [
  ['x', [1, 0, 0]],
  ['y', [0, 1, 0]],
  ['z', [0, 0, 1]],
];

/** Named arrows from one point: the world's axes, unless others are given. */
export function Axes({
  at = [0, 0, 0],
  size = 1,
  axes = WORLD,
  look,
}: {
  at?: Point;
  size?: number;
  axes?: [SymbolName, Point][];
  look?: string;
}): JSX.Element {
  return (
    <>
      {axes.map(([sym, direction]) => (
        <Arrow key={sym} from={at} to={along(at, direction, size)} sym={sym} name={sym} look={look} />
      ))}
    </>
  );
}

interface GridProps {
  x: Pair;
  y: Pair;
  step?: number;
  /** Carries the grid's points into the diagram, to lay it flat in 3D or to turn it. */
  place?: (point: Pair) => Point;
}

export function Grid({ x, y, step = 1, place = (point) => point }: GridProps): JSX.Element {
  const values = ([from, to]: Pair): number[] => range(Math.round((to - from) / step) + 1).map((n) => from + n * step);
  const columns = values(x).map((at) => y.map((end) => place([at, end])));
  const rows = values(y).map((at) => x.map((end) => place([end, at])));
  return <Lines lines={[...columns, ...rows]} look="grid" />;
}

/** The corners of a rectangle, in order round it. */
export function rectangle([left, right]: Pair, [bottom, top]: Pair): Pair[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

/** The twelve edges between two four-cornered faces. */
export function boxEdges(front: Point[], back: Point[]): Point[][] {
  const ring = (face: Point[]): Point[] => [...face, ...face.slice(0, 1)];
  return [ring(front), ring(back), ...front.map((corner, index) => [corner, back[index] ?? corner])];
}

interface ChartAxis {
  name: string;
  ticks: number[];
  /** The text for a tick, where that is not its value. */
  text?: (tick: number) => string;
}

/** The ruled frame of a plot, spanning its ticks. The diagram must leave a margin for the numbers. */
export function Chart({ x, y }: { x: ChartAxis; y: ChartAxis }): JSX.Element {
  const ends = ({ ticks }: ChartAxis): Pair => [Math.min(...ticks), Math.max(...ticks)];
  const [[left, right], [bottom, top]] = [ends(x), ends(y)];
  const columns = x.ticks.map((at): Point[] => [
    [at, bottom],
    [at, top],
  ]);
  const rows = y.ticks.map((at): Point[] => [
    [left, at],
    [right, at],
  ]);
  return (
    <>
      <Lines lines={[...columns, ...rows]} look="grid" />
      {x.ticks.map((at) => (
        <Label key={at} at={[at, bottom]} shift={[0, 12]} hue="muted" look="small">
          {(x.text ?? exact)(at)}
        </Label>
      ))}
      {y.ticks.map((at) => (
        <Label key={at} at={[left, at]} shift={[-6, 0]} align="end" hue="muted" look="small">
          {(y.text ?? exact)(at)}
        </Label>
      ))}
      <Label at={[right, bottom]} shift={[0, 28]} align="end" hue="muted">
        {x.name}
      </Label>
      <Label at={[left, top]} shift={[0, -13]} align="start" hue="muted">
        {y.name}
      </Label>
    </>
  );
}

const CURVE_POINTS = 120;

/** The graph of a function, cut off where it leaves the range `within`. */
export function Curve({
  of,
  over: [from, to],
  within: [low, high],
  ...look
}: Look & { of: (x: number) => number; over: Pair; within: Pair }): JSX.Element {
  // Points crowd towards the start, where the book's curves bend most.
  const points = range(CURVE_POINTS + 1).map((step): Pair => {
    const x = from + (to - from) * (step / CURVE_POINTS) ** 2;
    return [x, of(x)];
  });
  const slack = (high - low) * 1e-9;
  const shown = points.filter(([, y]) => y >= low - slack && y <= high + slack);
  return <>{shown.length > 1 && <Line points={shown} {...look} />}</>;
}
