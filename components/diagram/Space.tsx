import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createCamera } from '../../src/tracer/camera/camera.ts';
import { getRayManual } from '../../src/tracer/camera/get-ray.ts';
import { worldToScreen } from '../../src/tracer/camera/world-to-screen.ts';
import type { Handedness, Triple } from '../../src/tracer/description.ts';
import { newRay, pointAt } from '../../src/tracer/ray.ts';
import { newVec3, radians } from '../../src/tracer/vectors.ts';
import * as m from '../../src/messages/messages.js';
import { orbitGestures } from '../controls/orbit.ts';
import { useOwnParams } from '../figure-state.ts';
import { assign } from '../state/param.ts';
import { vector } from '../state/vector.ts';
import { add, dot, subtract, triple, unit, times } from './arithmetic.ts';
import { Board, type BoardProps } from './Board.tsx';
import type { Point, Sheet } from './sheet.ts';

/** A narrow view from far away keeps the diagram's own perspective from competing with the one it shows. */
const FOV = 16;

interface SpaceProps extends BoardProps {
  label: string;
  centre: Triple;
  /** The direction from the centre to the viewer, at first. */
  from: Triple;
  /** How many units fit between the top and bottom edges. */
  span: number;
  aspect?: number;
  handedness?: Handedness;
}

/** A diagram in three dimensions, projected by the tracer's camera. The reader can orbit it. */
export function Space({
  label,
  centre,
  from,
  span,
  aspect = 1.4,
  handedness = 'left',
  ...board
}: SpaceProps): JSX.Element {
  const heading = useMemo(() => vector({ label, value: unit(from), min: -2, max: 2 }), []);
  useOwnParams({ heading });
  const eye = add(centre, times(unit(heading.value), span / 2 / Math.tan(radians(FOV / 2))));

  function sheetAt(width: number, height: number): Sheet {
    const camera = createCamera(
      { eye, target: centre, up: [0, 1, 0], fov: FOV, near: 0.1, far: 1000, handedness },
      { width, height },
    );
    const screen = newVec3();
    const depthOf = (point: Point): number => dot(subtract(point, eye), camera.f);
    return {
      width,
      height,
      project: (point) => worldToScreen(screen, camera, triple(point)) && [screen[0], screen[1]],
      unproject([x, y], beside) {
        const ray = getRayManual(newRay(), camera, x, y);
        return pointAt(newVec3(), ray, depthOf(beside) / dot(ray.direction, camera.f));
      },
      scaleAt: (point) => height / 2 / camera.tanHalfFov / depthOf(point),
    };
  }

  const gestures = orbitGestures(() => ({
    eye: heading.value,
    centre: [0, 0, 0],
    mirrored: handedness === 'right',
    moveTo: (direction) => void assign(heading.to(direction)),
  }));
  return <Board label={m.figure_keys_orbit({ label })} {...{ aspect, sheetAt, gestures }} {...board} />;
}
