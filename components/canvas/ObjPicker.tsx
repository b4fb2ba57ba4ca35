import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PackedMesh } from '../../src/lessons/packed-mesh.ts';
import type { Triple } from '../../src/tracer/description.ts';
import { length, mix, subtract, times } from '../diagram/arithmetic.ts';
import { useFigure } from '../figure-state.ts';
import { strings } from '../strings.ts';
import type { ObjReply } from './obj-worker.ts';
import { browserPool } from './pools.ts';

/** A reader's mesh, with the placing that fits it in the cube from −1 to 1, standing on its floor. */
export interface BroughtMesh {
  packed: PackedMesh;
  scale: Triple;
  translate: Triple;
}

/** OBJ files are right-handed by custom, so z is reversed to keep them from being mirrored. */
function fitted(packed: PackedMesh, bounds: number[]): BroughtMesh {
  const [low, high] = [bounds.slice(0, 3), bounds.slice(3)] as [Triple, Triple];
  const extent = subtract(high, low);
  const factor = length(extent) > 0 ? 2 / Math.max(...extent) : 1;
  const [x, , z] = times(mix(low, high, 0.5), factor);
  return { packed, scale: [factor, factor, -factor], translate: [-x, -1 - factor * low[1], z] };
}

let filesRead = 0;

/** Lets the reader choose or drop an OBJ file. A worker reads it, and a bad file leaves the last mesh in place. */
export function ObjPicker({ mesh }: { mesh: Signal<BroughtMesh | undefined> }): JSX.Element {
  const figure = useFigure();
  const status = useSignal(strings.objPrompt);
  const stopReading = useRef<() => void>();

  async function read(file: File): Promise<void> {
    stopReading.current?.();
    const pool = browserPool<File, string, ObjReply>(
      1,
      () => new Worker(new URL('./obj-worker.ts', import.meta.url), { type: 'module' }),
    );
    const stop = (stopReading.current = (): void => {
      pool.close();
      figure.setBusy(pool, false);
    });
    figure.setBusy(pool, true);
    status.value = strings.objReading(file.name);
    const reply = await pool.run(file, `brought-${++filesRead}`).catch(() => ({ problem: strings.objFailed }));
    if ('problem' in reply) {
      status.value = `${file.name}: ${reply.problem}.`;
    } else {
      mesh.value = fitted(reply.mesh, reply.bounds);
      status.value = strings.objRead(file.name, reply.mesh.outline.bvh.itemCount, reply.note);
    }
    stop();
  }

  function take(files: FileList | null | undefined): void {
    if (files?.[0]) void read(files[0]);
  }

  return (
    <div
      class="obj-picker"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer?.files);
      }}
    >
      <label class="button">
        {strings.objChoose}
        <input
          type="file"
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // So that choosing the same file again, after mending it, is a change.
            currentTarget.value = '';
          }}
        />
      </label>
      {mesh.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            mesh.value = undefined;
            status.value = strings.objPrompt;
          }}
        >
          {strings.objRemove}
        </button>
      )}
      <span role="status">{status.value}</span>
    </div>
  );
}
