import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Job } from '../jobs/job.ts';
import { generatedMesh } from '../scene/generated-meshes.ts';
import { prepareJob, programFor } from '../jobs/prepare.ts';
import { traceTile, type Formats, type Program } from '../render/tile.ts';
import type { Scene } from '../tracer/description.ts';

const WIDTH = 560;
const MOST_SAMPLES = 6;
/** Tracing them all takes a minute, so they are kept from one build to the next. */
const CACHE = process.env['RAYBOOK_STILLS_CACHE'] ?? 'node_modules/.cache/raybook-stills';

const sources = import.meta.glob<string>(
  ['../{tracer,fast,render,scene,courses,variants,jobs}/**/*.ts', '../bugs/*.ts', './stills.ts'],
  { query: '?raw', import: 'default', eager: true },
);
const tracerHash = createHash('sha256').update(Object.values(sources).join().replaceAll('\r', ''));

function whole(program: Program, width: number, height: number): { data: Formats['bytes'] } {
  const tile = { grid: { columns: width, rows: height }, format: 'bytes', left: 0, top: 0, width, height } as const;
  return { data: traceTile(program, tile).data as Formats['bytes'] };
}

/** The pixels of a scene that has no meshes. */
export function traceNow(scene: Scene): { data: Formats['bytes'] } {
  return whole(programFor({ scene, buffer: 'color' }, generatedMesh), scene.image.width, scene.image.height);
}

async function trace(job: Job, pixels: boolean): Promise<Buffer> {
  const { image } = job.scene;
  const exact = pixels || job.buffer === 'ray-gap';
  const [width, height] = exact
    ? [image.width, image.height]
    : [WIDTH, Math.round((WIDTH * image.height) / image.width)];
  const samples = exact ? image.samples : Math.min(MOST_SAMPLES, image.samples);
  const program = await prepareJob({ ...job, scene: { ...job.scene, image: { ...image, samples } } });
  const { data } = whole(program, width, height);
  const picture = sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
  return picture.webp({ lossless: pixels, quality: 85, smartSubsample: true }).toBuffer();
}

/** Traces a figure's picture now, for readers without scripts and for print. Returns its address. */
export async function still(job: Job, pixels = false): Promise<string> {
  const name = `${tracerHash
    .copy()
    .update(JSON.stringify([job, pixels]))
    .digest('hex')
    .slice(0, 16)}.webp`;
  const cached = `${CACHE}/${name}`;
  await mkdir(CACHE, { recursive: true });
  if (!existsSync(cached)) await writeFile(cached, await trace(job, pixels));
  if (import.meta.env.DEV) return `data:image/webp;base64,${await readFile(cached, 'base64')}`;
  await mkdir('dist/stills', { recursive: true });
  await copyFile(cached, `dist/stills/${name}`);
  return `${import.meta.env.BASE_URL}stills/${name}`;
}
