import type { ComponentChildren, JSX } from 'preact';
import { Flat } from '../diagram/Flat.tsx';
import { useSheet } from '../diagram/sheet.ts';
import { useWhileVisible } from '../diagram/View.tsx';
import type { Rig } from '../state/rig.ts';
import type { Pair, VectorParam } from '../state/vector.ts';

/** Below this size in CSS pixels, lines between the pixels would hide them. */
const SMALLEST_RULED_PIXEL = 9;
const SMALLEST_MARKER = 11;

function Rules({ rig: { width, height } }: { rig: Rig }): JSX.Element | null {
  const sheet = useSheet();
  const size = sheet.width / width;
  if (size < SMALLEST_RULED_PIXEL) return null;
  const columns = Array.from({ length: width - 1 }, (_, i) => `M${((i + 1) * size).toFixed(1)} 0V${sheet.height}`);
  const rows = Array.from({ length: height - 1 }, (_, j) => `M0 ${((j + 1) * size).toFixed(1)}H${sheet.width}`);
  return <path class="pixel-rules" d={[...columns, ...rows].join('')} />;
}

function Marker({ rig, pixel: [i, j] }: { rig: Rig; pixel: Pair }): JSX.Element {
  const scale = useSheet().width / rig.width;
  const size = Math.max(SMALLEST_MARKER, scale);
  const box = { x: (i + 0.5) * scale - size / 2, y: (j + 0.5) * scale - size / 2, width: size, height: size };
  return (
    <g class="pixel-marker">
      <rect {...box} />
      <rect {...box} />
    </g>
  );
}

interface OverlayProps {
  rig: Rig;
  lines: boolean | undefined;
  picked: VectorParam | undefined;
  draw: (() => ComponentChildren) | undefined;
}

/** Marks over a traced picture, in its screen coordinates. */
export function Overlay({ rig, lines, picked, draw }: OverlayProps): JSX.Element {
  return useWhileVisible(() => (
    <Flat x={[0, rig.width]} y={[rig.height, 0]}>
      {lines && <Rules rig={rig} />}
      {draw?.()}
      {picked && <Marker rig={rig} pixel={picked.value as Pair} />}
    </Flat>
  ));
}
