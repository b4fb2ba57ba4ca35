/** All that a chapter's model and views need, in one import. */
export { Race } from './canvas/Race.tsx';
export * from './diagram/arithmetic.ts';
export * from './diagram/camera-marks.tsx';
export { Flat } from './diagram/Flat.tsx';
export * from './diagram/guides.tsx';
export { Handle } from './diagram/Handle.tsx';
export { Angle, Arrow, Ball, Dot, Label, Line, Lines, RightAngle } from './diagram/marks.tsx';
export { Scenery } from './diagram/Scenery.tsx';
export type { Point } from './diagram/sheet.ts';
export { Space } from './diagram/Space.tsx';
export { choice } from './state/choice.ts';
export { brief, exact, fixed, tuple } from './state/format.ts';
export { derived, type Live } from './state/live.ts';
export { clamp, integer, number } from './state/number.ts';
export { assign, rule } from './state/param.ts';
export { cameraVector, fieldOfView, rig, type Rig } from './state/rig.ts';
export { pixelOf, vector, type Pair } from './state/vector.ts';
