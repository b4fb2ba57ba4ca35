import type { Triple } from '../../src/tracer/description.ts';
import { along, length, mix, subtract } from '../diagram/arithmetic.ts';
import { strings } from '../strings.ts';
import type { ObjReply } from '../../src/jobs/obj.worker.ts';
import { browserThreads, runOnce } from '../../src/workers/browser.ts';

/** Reads an OBJ file and builds its tree, in a worker. `name` is what a scene will call it. */
export async function readObj(file: Blob, name: string): Promise<ObjReply> {
  const start = (): Worker => new Worker(new URL('../../src/jobs/obj.worker.ts', import.meta.url), { type: 'module' });
  return runOnce(browserThreads<Blob, string, ObjReply>(start), file, name).catch(() => ({
    problem: strings.objFailed,
  }));
}

/**
 * The placing that puts the middle of a mesh's box at `centre`, and makes its longest side `size`. OBJ files are
 * right-handed by custom, so for a left-handed scene z is reversed, to keep them from being mirrored.
 */
export function fitted(
  bounds: number[],
  centre: Triple,
  size: number,
  leftHanded: boolean,
): { scale: Triple; translate: Triple } {
  const [low, high] = [bounds.slice(0, 3), bounds.slice(3)] as [Triple, Triple];
  const extent = subtract(high, low);
  const factor = length(extent) > 0 ? Number((size / Math.max(...extent)).toPrecision(4)) : 1;
  const [x, y, z] = mix(low, high, 0.5);
  const side = leftHanded ? -1 : 1;
  return { scale: [factor, factor, side * factor], translate: along(centre, [x, y, side * z], -factor) };
}
