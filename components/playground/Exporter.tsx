import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as m from '../../src/messages/messages.js';
import type { PictureFormat } from '../../src/image/write.ts';
import { rehearse, traceFrame } from '../../src/render/frame.ts';
import { withField } from '../../src/scene/edit.ts';
import { joinSentences } from '../../src/scene/lists.ts';
import { baseName } from '../../src/scene/named-files.ts';
import { parseSceneText } from '../../src/scene/parse.ts';
import type { ImageDescription } from '../../src/tracer/description.ts';
import { browserThreads, runOnce, WORKERS } from '../../src/workers/browser.ts';
import { tilePool } from '../canvas/pools.ts';
import { download } from '../download.ts';
import { complaintWithoutLines } from '../scene-file.ts';
import { NumberInput } from './fields.tsx';
import { shareLink } from './sharing.ts';
import { doc, filesRecalled, message, missingFiles, subject, wantedFiles } from './state.ts';

const TILE_SAMPLES = 30_000;

/** These outlast the panel, so that an export goes on while the reader looks elsewhere. */
const running = signal<{ progress: number; cancel: () => void }>();
const chosenSize = signal<{ width?: number; height?: number }>({});
doc.opened.subscribe(() => (chosenSize.value = {}));

/** The last good text, at another size. Throws an InputError if that is no size for a picture. */
function textAtSize(width: number, height: number): { text: string; image: ImageDescription } {
  doc.settle();
  const { good, text } = doc.state.value;
  const sized = withField(withField(good ?? text, ['image', 'width'], width), ['image', 'height'], height);
  return { text: sized, image: parseSceneText(sized).image };
}

function fileName(extension: string): string {
  return `${doc.state.value.name.replace(/\.json$/i, '').replace(/[^\p{L}\p{N}]+/gu, '-')}.${extension}`;
}

/** Workers of its own keep the view moving, and can be ended at once. */
async function exportPicture(format: PictureFormat, image: ImageDescription): Promise<void> {
  const job = { ...subject.job.value, scene: { ...subject.job.value.scene, image } };
  const tracers = tilePool(job, WORKERS, 2);
  const encoder = browserThreads<PictureFormat, object, Blob>(
    () => new Worker(new URL('../../src/jobs/encoder.worker.ts', import.meta.url), { type: 'module' }),
  );
  const cancelled = new AbortController();
  const cancel = (): void => {
    tracers.close();
    cancelled.abort();
    running.value = undefined;
  };
  const onProgress = (progress: number): void => void (running.value = { progress, cancel });
  const name = fileName(format);

  onProgress(0);
  try {
    const grid = { columns: image.width, rows: image.height };
    const stored = format === 'pfm' ? 'floats' : 'bytes';
    await rehearse(tracers, job, grid, stored);
    const frame = await traceFrame(tracers, job, {
      grid,
      format: stored,
      tileCells: TILE_SAMPLES / image.samples,
      onProgress,
    });
    download(name, [await runOnce(encoder, format, frame, cancelled)]);
  } catch (error) {
    const { message: reason } = error as Error;
    message.value = {
      text: reason ? m.playground_export_failed({ reason }) : m.playground_export_worker_died(),
      bad: true,
    };
  }
  cancel();
}

/** Just after a reload, the scene's files are still on their way from the store. */
async function exportWhenWhole(format: PictureFormat, image: ImageDescription): Promise<void> {
  const waiting = (running.value = { progress: 0, cancel: () => (running.value = undefined) });
  const opened = doc.opened.value;
  await filesRecalled();
  if (running.value !== waiting) return;
  running.value = undefined;
  const [missing] = missingFiles.value;
  if (opened !== doc.opened.value) message.value = { text: m.playground_export_scene_changed(), bad: true };
  else if (missing !== undefined)
    message.value = { text: m.playground_export_file_missing({ name: missing.path }), bad: true };
  else await exportPicture(format, image);
}

function Sharing(): JSX.Element {
  const shared = useSignal<{ link?: string; note: string; text: string }>();
  async function share(): Promise<void> {
    const { link, note } = await shareLink();
    const copied =
      link &&
      (await Promise.resolve()
        .then(() => navigator.clipboard.writeText(link))
        .then(
          () => m.playground_copied(),
          () => m.playground_copy_by_hand(),
        ));
    shared.value = { ...(link && { link }), note: joinSentences([copied, note]), text: doc.state.value.text };
  }
  const { link, note } = shared.value?.text === doc.state.value.text ? shared.value : { link: undefined, note: '' };
  return (
    <>
      <button type="button" class="button" onClick={() => void share()}>
        {m.playground_share()}
      </button>
      {link && (
        <input
          readOnly
          aria-label={m.playground_link()}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <p class="form-note" role="status">
        {note}
      </p>
    </>
  );
}

export function Exporter(): JSX.Element {
  const { image } = doc.scene.value;
  // A side that has not been chosen keeps the picture's proportions.
  const { width = image.width, height = Math.max(1, Math.round((width * image.height) / image.width)) } =
    chosenSize.value;

  function save(format: PictureFormat | 'json'): void {
    try {
      const sized = textAtSize(width, height);
      message.value = undefined;
      if (format === 'json') download(fileName(format), [sized.text]);
      else if (!running.value) void exportWhenWhole(format, sized.image);
    } catch (error) {
      message.value = { text: complaintWithoutLines(error), bad: true };
    }
  }

  return (
    <div class="forms">
      <div class="field-row">
        <span aria-hidden="true">{m.playground_export_size()}</span>
        {Object.entries({ width, height }).map(([side, value]) => (
          <NumberInput
            key={side}
            label={side === 'width' ? m.playground_export_width() : m.playground_export_height()}
            value={value}
            step={10}
            onCommit={(number) => Boolean((chosenSize.value = { ...(side === 'height' && { width }), [side]: number }))}
          />
        ))}
      </div>
      <div class="editor-bar">
        {(['png', 'ppm', 'pfm', 'json'] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="button"
            aria-disabled={format !== 'json' && running.value !== undefined}
            onClick={() => save(format)}
          >
            {format === 'json' ? m.playground_export_scene() : format.toUpperCase()}
          </button>
        ))}
        {wantedFiles.value.map(
          ({ name, path, read }) =>
            read && (
              <button key={name} type="button" class="button" onClick={() => download(baseName(path), [read.file])}>
                {baseName(path)}
              </button>
            ),
        )}
      </div>
      {running.value && (
        <p class="working">
          <progress aria-label={m.playground_exporting()} value={running.value.progress} />
          <button type="button" class="button" onClick={running.value.cancel}>
            {m.playground_cancel()}
          </button>
        </p>
      )}
      <p class="form-note">{m.playground_export_note()}</p>
      <Sharing />
    </div>
  );
}
