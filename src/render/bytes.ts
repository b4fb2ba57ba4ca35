import { vec3 } from 'gl-matrix';
import type { Buffer } from '../tracer/buffers.ts';
import type { Stages } from '../tracer/stages.ts';
import { newVec3 } from '../tracer/vectors.ts';

const STEPS = 2 ** 14;
const UNSURE = -1;

let latest: { encode: Stages['encode']; gamma: number; table: Int16Array } | undefined;

/** For each small step of light from 0 to 1, the byte that the stage gives at both its ends, if they agree. */
function tableFor(encode: Stages['encode'], gamma: number): Int16Array {
  if (latest?.encode === encode && latest.gamma === gamma) return latest.table;
  const ends = new Int16Array(STEPS + 1).map((_, step) => encode(step / STEPS, gamma));
  const table = ends.slice(1).map((byte, step) => (byte === ends[step] ? byte : UNSURE));
  latest = { encode, gamma, table };
  return table;
}

function byteFor(light: number, table: Int16Array, encode: Stages['encode'], gamma: number): number {
  const known = light >= 0 && light < 1 ? table[(light * STEPS) | 0]! : UNSURE;
  return known === UNSURE ? encode(light, gamma) : known;
}

const color = newVec3();

function turnToColors(values: Float64Array | Float32Array, toColor: NonNullable<Buffer['toColor']>): void {
  for (let at = 0; at < values.length; at += 3) {
    vec3.set(color, values[at]!, values[at + 1]!, values[at + 2]!);
    toColor(color);
    for (let channel = 0; channel < 3; channel++) values[at + channel] = color[channel]!;
  }
}

/** Writes raw values as RGBA bytes. Most are looked up, because the stage's power costs as much as a ray. */
export function writeBytes(
  out: Uint8ClampedArray,
  values: Float64Array | Float32Array,
  buffer: Pick<Buffer, 'toColor' | 'gamma'>,
  encode: Stages['encode'],
): void {
  const { toColor, gamma = 1 } = buffer;
  const table = tableFor(encode, gamma);
  if (toColor) turnToColors(values, toColor);
  for (let from = 0, to = 0; from < values.length; from += 3, to += 4) {
    out[to] = byteFor(values[from]!, table, encode, gamma);
    out[to + 1] = byteFor(values[from + 1]!, table, encode, gamma);
    out[to + 2] = byteFor(values[from + 2]!, table, encode, gamma);
    out[to + 3] = 255;
  }
}
