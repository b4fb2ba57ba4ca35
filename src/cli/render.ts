import { extname } from 'node:path';
import { encodePfm, encodePng, encodePpm, type Chunks } from '../image/write.ts';
import { bugIds, isBugId } from '../bugs/index.ts';
import { rehearse, traceFrame, type Frame, type TilePool } from '../render/frame.ts';
import type { Job } from '../jobs/job.ts';
import type { Formats } from '../render/tile.ts';
import * as m from '../messages/messages.js';
import { LIMITS } from '../scene/limits.ts';
import { describeSuggestion } from '../scene/scene-wording.ts';
import { suggest } from '../scene/suggest.ts';
import { buffers, isBufferName, suitsIntegrator } from '../tracer/buffers.ts';
import type { ImageDescription } from '../tracer/description.ts';
import { buildAssets, readSceneFiles, sceneInputs } from './assets.ts';
import { CommandError } from './command-error.ts';
import { loadScene } from './files.ts';
import { readOptions, wholeOption } from './options.ts';
import { checkOutput, saveFile } from './output.ts';
import { progressBar } from './progress.ts';
import { defaultThreads, MOST_THREADS, threadPool } from './threads.ts';

/** Enough tiles that the threads finish together, and few enough that passing them round is free. */
const TILES_PER_THREAD = 100;
const FEWEST_TILE_SAMPLES = 2000;

interface Rendered {
  file: Chunks;
  stats: { buildMs: number; traceMs: number; rays: number };
}

/** `start` is when the preparations began. */
type Renderer = (job: Job, threads: number, start: number) => Promise<Rendered>;

function renderer<Format extends keyof Formats>(format: Format, encode: (frame: Frame<Format>) => Chunks): Renderer {
  return async (job, threads, start) => {
    const grid = { columns: job.scene.image.width, rows: job.scene.image.height };
    const tileCells = Math.max(
      FEWEST_TILE_SAMPLES / job.scene.image.samples,
      (grid.columns * grid.rows) / (threads * TILES_PER_THREAD),
    );
    const pool: TilePool<Job> = threadPool(threads, './worker.js');
    const progress = progressBar(process.stderr);
    try {
      // An empty tile each starts the threads and has them prepare the scene.
      const empty = { grid, format, left: 0, top: 0, width: 0, height: 0 };
      await Promise.all(Array.from({ length: threads }, () => pool.run(job, empty)));
      const built = performance.now();
      await rehearse(pool, job, grid, format);
      const frame = await traceFrame(pool, job, { grid, format, tileCells, onProgress: progress.update });
      const stats = { buildMs: built - start, traceMs: performance.now() - built, rays: frame.rays };
      return { file: encode(frame), stats };
    } finally {
      progress.clear();
      pool.close();
    }
  };
}

const RENDERERS = new Map([
  ['.png', renderer('bytes', encodePng)],
  ['.ppm', renderer('bytes', encodePpm)],
  ['.pfm', renderer('floats', encodePfm)],
]);

/** Applies --width and --height. One without the other keeps the picture's proportions. */
function resize(image: ImageDescription, options: { width?: string; height?: string }): ImageDescription {
  const [width, height] = (['width', 'height'] as const).map((name) => {
    const text = options[name];
    return text === undefined ? undefined : wholeOption(name, text, 1, LIMITS.imageSide);
  });
  const scale = width ? width / image.width : height ? height / image.height : 1;
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const size = { width: width ?? scaled(image.width), height: height ?? scaled(image.height) };
  if (Math.max(size.width, size.height) > LIMITS.imageSide) {
    throw new CommandError(m.cli_side_too_long({ ...size, most: LIMITS.imageSide }));
  }
  return { ...image, ...size };
}

export async function render(args: string[]): Promise<void> {
  const { values, positionals } = readOptions({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      buffer: { type: 'string', default: 'color' },
      threads: { type: 'string' },
      width: { type: 'string' },
      height: { type: 'string' },
      bug: { type: 'string', multiple: true, default: [] },
      mesh: { type: 'string' },
      stats: { type: 'boolean' },
    },
  });
  const { out, buffer } = values;
  const [source] = positionals;
  if (source === undefined || positionals.length > 1) throw new CommandError(m.cli_render_usage());
  const renderAs = RENDERERS.get(extname(out ?? '').toLowerCase());
  if (!out || !renderAs) throw new CommandError(m.cli_out_format());
  if (!isBufferName(buffer)) {
    const suggestion = describeSuggestion(suggest(buffer, Object.keys(buffers)));
    throw new CommandError(m.cli_unknown_buffer({ name: buffer, suggestion }));
  }
  const unknown = values.bug.find((id) => !isBugId(id));
  if (unknown !== undefined) {
    const suggestion = describeSuggestion(suggest(unknown, bugIds));
    throw new CommandError(m.cli_unknown_bug({ name: unknown, suggestion }));
  }
  const threads = values.threads === undefined ? undefined : wholeOption('threads', values.threads, 1, MOST_THREADS);

  const start = performance.now();
  const { scene } = await loadScene(source);
  if (!suitsIntegrator(buffer, scene.image)) throw new CommandError(m.cli_buffer_needs_whitted({ name: buffer }));
  await checkOutput(out, sceneInputs(scene, source, values.mesh));
  const image = resize(scene.image, values);
  const files = await readSceneFiles(scene, source, values.mesh);
  await checkOutput(out, files.paths);
  const loaded = performance.now();

  const swaps = bugIds.filter((id) => values.bug.includes(id));
  const job = { scene: { ...scene, image }, buffer, swaps, ...buildAssets(files) };
  const { file, stats } = await renderAs(job, threads ?? defaultThreads({ ...scene, meshes: job.meshes }), loaded);
  await saveFile(out, file);
  if (values.stats) {
    const rounded = Object.entries({ loadMs: loaded - start, ...stats }).map(([name, value]) => [
      name,
      Math.round(10 * value) / 10,
    ]);
    console.log(JSON.stringify(Object.fromEntries(rounded)));
  }
}
