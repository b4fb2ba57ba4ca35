import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import * as m from '../../src/messages/messages.js';
import type { JobMesh } from '../../src/jobs/meshes.ts';
import type { Triple } from '../../src/tracer/description.ts';
import { FileButton } from '../controls/FileButton.tsx';
import { useFigure } from '../figure-state.ts';
import { fitted, readObj, summaryOf } from './read-obj.ts';

/** A reader's mesh, with the placing that fits it in a ball round the origin. */
export interface BroughtMesh {
  packed: JobMesh;
  scale: Triple;
  translate: Triple;
  /** The height of its lowest point. */
  bottom: number;
}

/** The chapter's camera takes in a ball of this size, from whichever side. */
const DIAMETER = 2.3;

/** Lets the reader choose or drop an OBJ file. A worker reads it, and a bad file leaves the last mesh in place. */
export function ObjPicker({ mesh }: { mesh: Signal<BroughtMesh | undefined> }): JSX.Element {
  const figure = useFigure();
  const status = useSignal<string>(m.obj_prompt());
  const latest = useRef<File>();

  async function read([file]: File[]): Promise<void> {
    if (!file) return;
    latest.current = file;
    figure.setBusy(latest, true);
    status.value = m.obj_reading({ file: file.name });
    const reply = await readObj(file, file.name);
    if (latest.current !== file) return;
    if ('problem' in reply) {
      status.value = m.obj_refused({ file: file.name, sentence: reply.problem });
    } else {
      const sides = [0, 1, 2].map((axis) => (reply.bounds[axis + 3] ?? 0) - (reply.bounds[axis] ?? 0));
      const longest = (DIAMETER * Math.max(...sides)) / Math.hypot(...sides);
      const { scale, translate } = fitted(reply.bounds, [0, 0, 0], longest, true);
      mesh.value = { packed: reply.mesh, scale, translate, bottom: (-scale[1] * (sides[1] ?? 0)) / 2 };
      status.value = summaryOf(file.name, reply);
    }
    figure.setBusy(latest, false);
  }

  return (
    <div
      class="obj-picker"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void read([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <FileButton onFiles={(files) => void read(files)}>{m.obj_choose()}</FileButton>
      {mesh.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            mesh.value = undefined;
            status.value = m.obj_prompt();
          }}
        >
          {m.obj_remove()}
        </button>
      )}
      <span role="status">{status.value}</span>
    </div>
  );
}
