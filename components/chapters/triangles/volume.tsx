import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { add, Arrow, boxEdges, Handle, Label, Line, Lines, mix, Space, type Point } from '../../kit.ts';
import { BASE, edge } from './params.ts';

const CORNER: Point = [0, 0, 0];

export function Volume(): JSX.Element {
  const [a, [b, c]] = [edge.value, BASE];
  const base = [CORNER, b, add(b, c), c];
  const foot: Point = [a[0], 0, a[2]];
  return (
    <Space centre={[1.2, 0.7, 0.7]} from={[0.45, 0.4, -1]} span={3.3} aspect={1.7} label={m.triangles_volume_alt()}>
      <Line points={base} closed hue="muted" look="thin filled" />
      <Lines
        lines={boxEdges(
          base,
          base.map((corner) => add(corner, a)),
        )}
        hue="muted"
        look="thin"
      />
      <Line points={[a, foot]} hue="teal" look="dashed" />
      <Arrow from={CORNER} to={b} name="b" />
      <Arrow from={CORNER} to={c} name="c" midway={-1} />
      <Arrow from={CORNER} to={mix(CORNER, a, 0.94)} hue="teal" look="thick" />
      <Handle param={edge} name="a" hue="teal" />
      <Label at={mix(a, foot, 0.45)} shift={[6, 0]} align="start" hue="teal">
        {m.triangles_mark_height()}
      </Label>
      <Label at={mix(b, add(b, c), 0.6)} shift={[0, 14]} hue="muted">
        {m.triangles_mark_base()}
      </Label>
    </Space>
  );
}
