import type { ComponentChildren, JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { Arrow, Flat, Label, Line, rectangle, type Point } from '../../kit.ts';

export const SPOT: Point = [0, 0];

interface BoundaryProps {
  glassAbove?: boolean;
  /** Leaves out the normal. */
  bare?: boolean;
  label: string;
  children: ComponentChildren;
}

/** A boundary with the ray arriving from above, whichever side the glass is on. */
export function Boundary({ glassAbove, bare, label, children }: BoundaryProps): JSX.Element {
  return (
    <Flat x={[-2.1, 2.1]} y={[-1.22, 1.32]} label={label}>
      <Line points={rectangle([-3, 3], [0, glassAbove ? 2 : -2])} closed hue="blue" look="thin filled" />
      <Label at={[-2, 0.14]} align="start" hue="muted">
        {glassAbove ? m.refraction_mark_glass() : m.refraction_mark_air()}
      </Label>
      <Label at={[-2, -0.14]} align="start" hue="muted">
        {glassAbove ? m.refraction_mark_air() : m.refraction_mark_glass()}
      </Label>
      {!bare && (
        <>
          <Line points={[SPOT, [0, -1.3]]} hue="muted" look="thin dashed" />
          <Arrow from={SPOT} to={[0, 1]} sym="N" look="thin" />
          <Label at={[0, 1]} shift={[17, -12]} sym="N">
            N
          </Label>
        </>
      )}
      {children}
    </Flat>
  );
}
