import type { JSX } from 'preact';
import courtyard from 'scene:courtyard';
import * as m from '../../../src/messages/messages.js';
import { boxArea, emptyBox, growBox } from '../../../src/tracer/bvh/box.ts';
import { splitCost } from '../../../src/tracer/bvh/split.ts';
import type { Triple } from '../../../src/tracer/description.ts';
import { newHit } from '../../../src/tracer/interaction/hit.ts';
import { MISS } from '../../../src/tracer/ray.ts';
import { Random } from '../../../src/tracer/sampling/random.ts';
import type { Swap } from '../../../src/tracer/stages.ts';
import { createTracer } from '../../../src/tracer/tracer.ts';
import {
  along,
  Arrow,
  Ball,
  fixed,
  Flat,
  Handle,
  Label,
  Line,
  polar,
  range,
  RayHandles,
  rayOf,
  rectangle,
  type Pair,
} from '../../kit.ts';
import { Sentence } from '../Sentence.tsx';
import { cut, walkHeading, walkOrigin } from './params.ts';

// Spheres in the plane z = 0, so that their tree can be drawn flat.

const RADIUS = 0.17;
const random = new Random().seed(3);
const cluster = (count: number, [x, y]: Pair, [width, height]: Pair): Triple[] =>
  range(count).map(() => [x + width * random.next(), y + height * random.next(), 0]);
const CENTRES = [
  ...cluster(20, [1.1, 0.5], [1.6, 1.7]),
  ...cluster(6, [3.8, 0.5], [5.6, 1.4]),
  ...cluster(6, [3.8, 2.8], [5.6, 1.7]),
];

function boxRound(centres: Triple[]): Float64Array {
  const box = new Float64Array(6);
  emptyBox(box, 0);
  for (const centre of centres)
    for (const side of [-RADIUS, RADIUS])
      growBox(
        box,
        0,
        centre.map((part) => part + side),
        0,
        0,
      );
  return box;
}

function outline(boxes: Float64Array, at = 0): Pair[] {
  const [left = 0, bottom = 0, , right = 0, top = 0] = boxes.subarray(at);
  return rectangle([left, right], [bottom, top]);
}

function divide(at: number): { boxes: Float64Array[]; counts: number[]; cost: number } {
  const sides = [CENTRES.filter(([x]) => x < at), CENTRES.filter(([x]) => x >= at)] as const;
  const [left, right] = [boxRound(sides[0]), boxRound(sides[1])];
  if (sides.some((side) => side.length === 0)) return { boxes: [boxRound(CENTRES)], counts: [], cost: CENTRES.length };
  const cost = splitCost(
    boxArea(boxRound(CENTRES), 0),
    boxArea(left, 0),
    sides[0].length,
    boxArea(right, 0),
    sides[1].length,
  );
  return { boxes: [left, right], counts: sides.map((side) => side.length), cost };
}

const plotted = (cost: number): number => -2.1 + (1.9 * (cost - 9)) / (CENTRES.length - 9);
const COSTS = range(91).map((n): Pair => [0.5 + n / 10, plotted(divide(0.5 + n / 10).cost)]);

export function Cutting(): JSX.Element {
  const { boxes, counts, cost } = divide(cut.value);
  const whole = boxArea(boxRound(CENTRES), 0);
  const terms = boxes.map((box, side) =>
    m.bvh_cost_term({ share: fixed(boxArea(box, 0) / whole), count: counts[side] ?? 0 }),
  );
  const numbers = { sum: [fixed(splitCost(1, 0, 0, 0, 0), 1), ...terms].join(' + '), cost: fixed(cost, 1) };
  return (
    <>
      <Flat x={[0, 10]} y={[-2.5, 5]} aspect={1.5} label={m.bvh_cutting_alt()}>
        {boxes.map((box, side) => (
          <Line key={side} points={outline(box)} closed hue={side ? 'blue' : 'orange'} look="thin filled" />
        ))}
        {CENTRES.map((centre, index) => (
          <Ball
            key={index}
            at={centre}
            radius={RADIUS}
            hue={centre[0] < cut.value ? 'orange' : 'blue'}
            look="thin body"
          />
        ))}
        {[16, CENTRES.length].map((tests) => (
          <g key={tests}>
            <Line points={[0, 10].map((x) => [x, plotted(tests)])} look="grid" />
            <Label at={[10, plotted(tests)]} shift={[0, -9]} align="end" hue="muted" look="small">
              {tests === CENTRES.length ? m.bvh_mark_no_cut({ tests }) : String(tests)}
            </Label>
          </g>
        ))}
        <Line points={COSTS} hue="muted" />
        <Line
          points={[
            [cut.value, -2.5],
            [cut.value, 5],
          ]}
          look="thin dashed"
        />
        <Handle
          param={cut}
          at={[cut.value, plotted(cost)]}
          valueAt={(place) => place[0]}
          name={m.bvh_mark_cost()}
          shift={[28, 15]}
        />
      </Flat>
      <Sentence parts={counts.length > 0 ? m.bvh_cost_sum.parts(numbers) : m.bvh_cost.parts(numbers)} />
    </>
  );
}

const seen = { boxes: new Map<number, boolean>(), shapes: new Set<number>() };
const watching: Swap = (stages) => ({
  intersectBox(boxes, at, boxRay) {
    const t = stages.intersectBox(boxes, at, boxRay);
    seen.boxes.set(at, t !== MISS);
    return t;
  },
  intersect(ray, shape, ...rest) {
    seen.shapes.add(shape.index);
    return stages.intersect(ray, shape, ...rest);
  },
});
const tracer = createTracer(
  { ...courtyard, objects: CENTRES.map((center) => ({ type: 'sphere', center, radius: RADIUS, material: 'red' })) },
  { swaps: [watching] },
);

export function Walking(): JSX.Element {
  const [ray, hit] = [rayOf(walkOrigin.value, polar(walkHeading.value)), newHit()];
  seen.boxes.clear();
  seen.shapes.clear();
  tracer.stages.nearestHit(hit, tracer, ray);
  const boxes = tracer.world.tree?.bvh.boxes ?? new Float64Array();
  return (
    <>
      <Flat x={[0, 10]} y={[0, 5]} label={m.bvh_walking_alt()}>
        {[...seen.boxes].map(([at, entered]) => (
          <Line
            key={at}
            points={outline(boxes, at)}
            closed
            hue={entered ? 'blue' : 'muted'}
            look={entered ? 'thin filled' : 'thin dashed'}
          />
        ))}
        {CENTRES.map((centre, index) => (
          <Ball
            key={index}
            at={centre}
            radius={RADIUS}
            hue={seen.shapes.has(index) ? 'red' : 'muted'}
            look={seen.shapes.has(index) ? 'solid' : 'thin faint'}
          />
        ))}
        <Arrow from={ray.origin} to={along(ray.origin, ray.direction, Math.min(hit.t, 12))} sym="d" />
        <RayHandles origin={walkOrigin} heading={walkHeading} bare />
      </Flat>
      <Sentence
        parts={m.bvh_tested.parts({ count: seen.boxes.size, balls: seen.shapes.size, total: CENTRES.length })}
      />
    </>
  );
}
