import { forgetMeshes } from './mesh-store.ts';
import { shelved } from './shelf.ts';

const LOCK = 'raybook-playground';

function inUse(): string[] {
  return shelved().flatMap(({ meshes }) => Object.values(meshes));
}

/**
 * Frees the OBJ files that no kept scene uses. Undo in another tab could still need one, so every playground holds a
 * lock, and only one that is alone may sweep.
 */
export async function sweepMeshes(): Promise<void> {
  try {
    await navigator.locks.request(LOCK, { ifAvailable: true }, (alone) => alone && forgetMeshes(inUse));
  } finally {
    void navigator.locks.request(LOCK, { mode: 'shared' }, () => new Promise(() => undefined));
  }
}
