import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { Flat, Label, Line, Lines, range, type Pair } from '../../kit.ts';
import { shrink } from './params.ts';

const [LEFT, RIGHT, ROAD, TOP] = [-1.3, 0.9, -0.6, 0.7];
const DISTANCES = range(5).map((n) => n + 1);

/** Equal gates over a road, flattened by a divisor that slides from 1 to z. */
export function Gates(): JSX.Element {
  const flatten = (x: number, y: number, z: number): Pair => {
    const divisor = z ** shrink.value;
    return [x / divisor, y / divisor];
  };
  const apart = shrink.value > 0.4;
  const road = [flatten(LEFT, ROAD, 1), flatten(RIGHT, ROAD, 1), flatten(RIGHT, ROAD, 99), flatten(LEFT, ROAD, 99)];
  const gates = DISTANCES.map((z) => [
    flatten(LEFT, ROAD, z),
    flatten(LEFT, TOP, z),
    flatten(RIGHT, TOP, z),
    flatten(RIGHT, ROAD, z),
  ]);
  return (
    <Flat x={[-1.9, 1.5]} y={[-0.78, 0.98]} label={m.projection_gates_alt()}>
      <Line points={road} closed hue="muted" look="thin filled" />
      <Lines lines={gates} sym="z" />
      {DISTANCES.slice(0, apart ? 3 : 1).map((z) => (
        <Label key={z} at={flatten(LEFT, TOP, z)} shift={[0, -10]} align="start" sym="z">
          {shrink.value > 0 ? `z = ${z}` : m.projection_mark_all_gates()}
        </Label>
      ))}
    </Flat>
  );
}
