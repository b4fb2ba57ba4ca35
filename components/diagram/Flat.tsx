import type { JSX } from 'preact';
import type { Pair } from '../state/vector.ts';
import { Board, type BoardProps } from './Board.tsx';
import type { Sheet } from './sheet.ts';

interface FlatProps extends BoardProps {
  /** The values at the left and right edges. */
  x: Pair;
  /** The values at the bottom and top edges. */
  y: Pair;
  /** Width over height. Without it, a unit is as long across as up. */
  aspect?: number;
}

/** A diagram in two dimensions. */
export function Flat({ x: [left, right], y: [bottom, top], aspect, ...board }: FlatProps): JSX.Element {
  const [across, down] = [right - left, bottom - top];
  const sheetAt = (width: number, height: number): Sheet => ({
    width,
    height,
    project: (point) => [((point[0] - left) / across) * width, ((point[1] - top) / down) * height],
    unproject: ([x, y]) => [left + (x / width) * across, top + (y / height) * down],
    scaleAt: () => width / Math.abs(across),
  });
  return <Board aspect={aspect ?? Math.abs(across / down)} sheetAt={sheetAt} {...board} />;
}
