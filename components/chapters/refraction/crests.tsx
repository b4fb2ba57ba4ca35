import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { along, Angle, Arrow, Dial, fixed, Label, Line, Lines, range, subtract, type Point } from '../../kit.ts';
import { Boundary, SPOT } from './boundary.tsx';
import { arrival, entering } from './params.ts';

/** The beam lights one unit of the surface, which is drawn this long. */
const UNIT = 1.4;
const WAVELENGTH = 0.2;
const CRESTS = 31;

export function Crests(): JSX.Element {
  const { d, bent, eta, sinIn, sinOut } = entering.value;
  const side = d[0] < 0 ? -1 : 1;
  const [early, late] = [(-side * UNIT) / 2, (side * UNIT) / 2];

  /** Where the part of a crest that crosses the surface at x is, once the crest has gone `gone` in air from its first touch. */
  function placeOf(x: number, gone: number): Point {
    const past = gone - (x - early) * d[0];
    return past < 0 ? along([x, 0], d, past) : along([x, 0], bent ?? d, past * eta);
  }
  const surface: Point[] = [
    [early, 0],
    [late, 0],
  ];
  const crossing = UNIT * sinIn;
  const crest = (gone: number): Point[] =>
    [early, ...(gone > 0 && gone < crossing ? [early + gone / d[0]] : []), late].map((x) => placeOf(x, gone));

  return (
    <Boundary bare label={m.refraction_crests_alt()}>
      <Lines
        lines={range(CRESTS).map((n) => crest((n - (CRESTS - 1) / 2) * WAVELENGTH))}
        hue="muted"
        look="thin faint"
      />
      <Line points={[...surface, placeOf(late, 0)]} closed sym="thetaIn" look="thin filled" />
      <Line points={[...surface, placeOf(early, crossing)]} closed sym="thetaOut" look="thin filled" />
      <Arrow from={placeOf(late, 0)} to={[late, 0]} sym="thetaIn" look="thick" name={fixed(sinIn)} midway={side} />
      <Arrow
        from={[early, 0]}
        to={placeOf(early, crossing)}
        sym="thetaOut"
        look="thick"
        name={fixed(sinOut)}
        midway={side === 1 ? -1 : 1}
      />
      <Line points={surface} look="thick" />
      <Dial param={arrival} zero={90} size={1.15} inward />
      {bent && <Line points={[SPOT, along(SPOT, bent, 3)]} sym="bent" look="thin dashed" />}
      <Label at={[late, 0]} shift={[side * 8, -10]} align={side > 0 ? 'start' : 'end'}>
        {m.refraction_mark_long_side()}
      </Label>
      {sinIn > 0.2 && (
        <>
          <Angle
            at={[early, 0]}
            between={[[side, 0], subtract(placeOf(late, 0), [early, 0])]}
            radius={0.26}
            sym="thetaIn"
            look="thin"
            name="θ₁"
          />
          <Angle
            at={[late, 0]}
            between={[[-side, 0], subtract(placeOf(early, crossing), [late, 0])]}
            radius={0.42}
            sym="thetaOut"
            look="thin"
            name="θ₂"
          />
        </>
      )}
    </Boundary>
  );
}
