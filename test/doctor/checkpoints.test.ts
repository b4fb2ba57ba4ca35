import { readdirSync } from 'node:fs';
import { vec3 } from 'gl-matrix';
import { afterAll, describe, expect, test } from 'vitest';
import { ballPixel } from '../../src/checkpoints/first-ball.ts';
import { oneLightColor, skyLightColor } from '../../src/checkpoints/lit.ts';
import { presetNamed } from '../../src/courses/scenes.ts';
import { checkpointOf } from '../../src/doctor/checkpoint/identify.ts';
import { recogniseScene } from '../../src/doctor/consult.ts';
import { readImage } from '../../src/image/read/index.ts';
import { programFor } from '../../src/jobs/prepare.ts';
import { GENERATED } from '../../src/scene/generated-assets.ts';
import { CHECKPOINTS } from '../../src/scene/library.ts';
import { parseSceneText } from '../../src/scene/parse.ts';
import { courseIds } from '../../src/tracer/rule-names.ts';
import { writeScene } from '../../src/scene/write.ts';
import { createDistribution } from '../../src/tracer/sampling/distribution.ts';
import { bring, bugsOfChapter, checkpoint, closePools, doctors, draw } from '../support/checkpoints.ts';
import { ppm } from '../support/doctor.ts';
import { studentRender } from '../support/student-tracer.ts';
import { traceWhole } from '../support/tracing.ts';

afterAll(closePools);

const changed = (slug, change) => {
  const scene = checkpoint(slug);
  change(scene);
  return scene;
};

test('every chapter has a checkpoint', () =>
  expect(CHECKPOINTS.map((slug) => `${slug}.mdx`).sort()).toEqual(readdirSync('content/chapters').sort()));

test('a downloaded scene keeps its rules, and is a checkpoint until it is edited', () => {
  for (const id of courseIds) expect(parseSceneText(writeScene(presetNamed(id)!.scene)).rules).toBe(id);
  for (const slug of CHECKPOINTS) expect(checkpointOf(parseSceneText(writeScene(checkpoint(slug))))).toBe(slug);
  expect(checkpointOf(changed('shadows', ({ lights }) => lights.pop()))).toBeUndefined();
});

test('the first checkpoint is the first program’s picture, byte for byte', async () => {
  const { data } = await draw(checkpoint('pixels-to-rays'));
  const printed = (at) => Math.round(255 * [...ballPixel((at >> 2) % 320, Math.floor(at / 1280), 320, 180), 1][at % 4]);
  expect(data.findIndex((byte, at) => byte !== printed(at))).toBe(-1);
});

/** The first two chapters on paths have estimators of their own. */
const ESTIMATORS = {
  'monte-carlo': (scene) => {
    const chances = createDistribution(scene.lights.map(({ intensity: [r, g, b] }) => r + g + b));
    return (stages, ...rest) => oneLightColor.call(stages, ...rest, chances);
  },
  'rendering-equation':
    () =>
    (stages, ...rest) =>
      skyLightColor.call(stages, ...rest),
};

function estimate(slug) {
  const scene = checkpoint(slug);
  const color = ESTIMATORS[slug](scene);
  const own = () => ({
    tracePath(out, tracer, ray) {
      return vec3.copy(out, color(this, out, tracer, ray));
    },
  });
  const { data } = traceWhole(programFor({ scene, buffer: 'color' }, GENERATED, own), 'bytes');
  return { ...scene.image, data, marks: new Uint8Array(data.length / 4) };
}

test.each(CHECKPOINTS)('%s matches with other noise, float32 rays and bytes that are one too low', async (slug) => {
  const swaps = slug === 'path-tracing' ? ['simple-path'] : [];
  const picture =
    slug in ESTIMATORS ? estimate(slug) : await draw(checkpoint(slug, { seed: 5 }), swaps, { float32: true });
  for (let at = 0; at < picture.data.length; at += 8) for (const channel of [0, 1, 2]) picture.data[at + channel]--;
  expect(await bring(slug, picture)).toMatchObject({ verdict: 'match', hints: [], checkpoint: slug });
});

test.each(['shadows', 'reflection', 'refraction'])('another tracer’s %s matches', async (slug) => {
  const size = { width: 320, height: 180 };
  const file = ppm(320, 180, studentRender(checkpoint(slug), size));
  expect((await bring(slug, readImage(file, size))).verdict).toBe('match');
});

test.each(['pixels-to-rays', 'viewport', 'light-sampling'])('%s is recognised', async (slug) =>
  expect(await recogniseScene(doctors, await draw(checkpoint(slug)))).toBe(`checkpoint-${slug}`),
);

test('a course’s scene is recognised at another size, with red and blue swapped', async () => {
  const { scene } = presetNamed('games101-5')!;
  const picture = await draw({ ...scene, image: { ...scene.image, width: 320, height: 240 } }, ['bgr']);
  expect(await recogniseScene(doctors, picture)).toBe('games101-5');
});

describe('a bug', () => {
  /** No checkpoint looks along its up vector, and no ray starts inside a sphere until there is glass. */
  const UNSEEN = ['up-parallel', 'near-root-only'];
  /** These lose the floor, the scene or all shadows, as other mistakes do. */
  const UNPROVED = ['flat-box-missed', 'slab-not-swapped', 'inside-box-missed'];
  const byPixels = CHECKPOINTS.slice(0, CHECKPOINTS.indexOf('monte-carlo'));

  test.each([
    ...byPixels
      .flatMap((slug) => bugsOfChapter(slug).map((bug) => [bug, slug]))
      .filter(([bug]) => ![...UNSEEN, 'half-lens'].includes(bug)),
    ['near-root-only', 'refraction'],
    ['gamma-per-sample', 'antialiasing'],
    ['bgr', 'pixels-to-rays'],
    ['viewport-y-flip', 'pixels-to-rays'],
  ])('%s is found at %s', async (bug, slug) => {
    const { verdict, bugs, alike, likely } = await bring(slug, await draw(checkpoint(slug), [bug]));
    if (UNPROVED.includes(bug))
      expect([verdict, bugs, likely]).toEqual(['unexplained', [], expect.arrayContaining([bug])]);
    else expect([bugs, ...alike]).toContainEqual([bug]);
  });

  test('in sampling the lens is told of', async () =>
    expect(await bring('depth-of-field', await draw(checkpoint('depth-of-field'), ['half-lens']))).toMatchObject({
      verdict: 'unexplained',
      hints: ['off-centre-lens'],
    }));
});

test.each([
  ['spheres', 'other-size', ({ image }) => Object.assign(image, { width: 320, height: 320 })],
  ['planes', 'only-spheres', (scene) => (scene.objects = scene.objects.filter(({ type }) => type === 'sphere'))],
  ['triangles', 'no-weights', (scene) => (scene.rules = 'normals')],
  ['shadows', 'no-shadows', (scene) => (scene.rules = 'no-shadows')],
  ['reflection', 'no-reflections', ({ image }) => (image.maxDepth = 0)],
  ['refraction', 'no-refraction', ({ image }) => (image.maxDepth = 0)],
  ['antialiasing', 'one-sample', ({ image }) => (image.samples = 1)],
  ['depth-of-field', 'hard-shadows', ({ lights }) => (lights[0].radius = 0)],
  ['textures', 'no-bilinear', ({ materials }) => (materials.smooth.texture.filter = 'nearest')],
  ['taming-noise', 'no-tone-map', ({ image }) => (image.toneMap = 'none')],
])('unfinished work at %s is told %s', async (slug, hint, change) =>
  expect(await bring(slug, await draw(changed(slug, change)))).toMatchObject({
    verdict: 'unexplained',
    incomplete: true,
    bugs: [],
    hints: [hint],
  }),
);

test('a tracer that never aims at the light does not pass light-sampling', async () =>
  expect(await bring('light-sampling', await draw(checkpoint('light-sampling'), ['simple-path']))).toMatchObject({
    verdict: 'unexplained',
    hints: ['too-noisy'],
  }));

test.each(['look-at', 'get-ray', 'triangles'])(
  'the picture before is no match at %s, and gets no advice on lights',
  async (slug) => {
    const before = checkpoint(CHECKPOINTS[CHECKPOINTS.indexOf(slug) - 1]);
    const { verdict, bugs, changes, words } = await bring(slug, await draw(before));
    expect([verdict, bugs, changes]).toEqual(['unexplained', [], undefined]);
    expect(words).not.toMatch(/light|\blit\b|shadow/);
  },
);
