import type { Triple } from '../../src/tracer/description.ts';
import { clamp } from '../state/number.ts';
import { arrowStep, drag } from './drag.ts';

const RADIANS_PER_PIXEL = 0.007;
const PIXELS_PER_KEY = 12;
const STEEPEST = 1.5;

export interface Orbit {
  eye: Triple;
  centre: Triple;
  /** A right-handed picture is a mirror image, so the same drag must turn it the other way. */
  mirrored?: boolean;
  moveTo: (eye: Triple) => void;
}

/** Turns the eye about the centre, as if the scene had been dragged right and down by so many pixels. */
function turn({ eye, centre, mirrored, moveTo }: Orbit, right: number, down: number): void {
  const [x, y, z] = [eye[0] - centre[0], eye[1] - centre[1], eye[2] - centre[2]];
  const distance = Math.hypot(x, y, z);
  const yaw = Math.atan2(x, z) + (mirrored ? -right : right) * RADIANS_PER_PIXEL;
  const pitch = clamp(Math.asin(y / distance) + down * RADIANS_PER_PIXEL, -STEEPEST, STEEPEST);
  const level = distance * Math.cos(pitch);
  moveTo([
    centre[0] + level * Math.sin(yaw),
    centre[1] + distance * Math.sin(pitch),
    centre[2] + level * Math.cos(yaw),
  ]);
}

export interface Gestures {
  onPointerDown?: (event: PointerEvent) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** Handlers that orbit by pointer and by arrow keys. `state` is read as each gesture starts. */
export function orbitGestures(state: () => Orbit, tap?: (event: PointerEvent) => void): Gestures {
  return {
    onPointerDown(event) {
      const start = state();
      drag(event, { move: (_, dx, dy) => turn(start, dx, dy), tap });
    },
    onKeyDown(event) {
      const step = arrowStep(event);
      if (step) turn(state(), PIXELS_PER_KEY * step[0], PIXELS_PER_KEY * step[1]);
    },
  };
}
