import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { raybook } from '../test/support/command.ts';
import { mixedScene, seeded } from '../test/support/mixed-scene.ts';
import { idle, inBrowser, inTurn } from './browser.ts';
import { elapsed, ms, table, timed } from './report.ts';
import { folder, newSeed, saved } from './scenes.ts';

const inFolder = (name) => join(folder, name);

function run(...args) {
  let result;
  const time = timed(() => (result = raybook(...args)));
  if (result.status === 2) throw new Error(result.stderr);
  return ms(time);
}

function rendered(name, scene, ...options) {
  run('render', scene, '--out', inFolder(name), ...options);
  return inFolder(name);
}

/** Each gives a scene file, and the other files that it names. */
function scenesFrom(seed) {
  const size = { width: 640, height: 360 };
  const mixed = mixedScene(seed, 30);
  const traced = (image) => [saved(mixed, { ...size, integrator: 'path', maxDepth: 16, ...image })];
  function pictured(width, use) {
    const picture = rendered('picture.png', 'courtyard', '--width', width, '--height', width / 2);
    return [saved({ ...mixed, ...use }, { ...size, ...use.image }), picture];
  }
  const texture = { materials: { ...mixed.materials, m0: { kd: 0.9, texture: { file: 'picture.png' } } } };
  const sky = { environment: { file: 'picture.png' }, image: { integrator: 'path', samples: 4 } };
  function instances(count) {
    const random = seeded(seed);
    const three = (reach) => [0, 1, 2].map(() => reach * (2 * random() - 1));
    const scale = 2 / Math.cbrt(count);
    const objects = Array.from({ length: count }, () => ({
      type: 'mesh',
      file: 'builtin:knot-20',
      scale,
      rotate: three(180),
      translate: three(2.5),
      material: 'm1',
    }));
    return [saved({ ...mixed, objects }, size)];
  }
  return {
    'Paths, 4 samples': () => traced({ samples: 4 }),
    'Paths, 64 samples': () => traced({ samples: 64 }),
    'A texture, 256×128': () => pictured(256, texture),
    'A texture, 4096×2048': () => pictured(4096, texture),
    'An environment, 256×128': () => pictured(256, sky),
    'An environment, 4096×2048': () => pictured(4096, sky),
    '10 instances': () => instances(10),
    '10,000 instances': () => instances(10_000),
  };
}

async function sceneRow(open, [name, make]) {
  const files = make();
  const page = await open('playground/');
  const press = (button) => page.getByRole('button', { name: button, exact: true }).click();
  const opening = await elapsed(async () => {
    await page.getByLabel('Open files').setInputFiles(files);
    await page.waitForFunction(() => document.querySelector('#view').ariaBusy === 'true');
    await idle(page);
  });
  await press('Export and share');
  const exporting = await elapsed(() => Promise.all([page.waitForEvent('download'), press('PNG')]));
  await page.close();
  return [name, opening, exporting, run('render', files[0], '--out', inFolder('out.png'))];
}

const CHECKPOINTS = [
  ['en', 'reflection', 320],
  ['en', 'reflection', 1920],
  ['zh', 'reflection', 1920],
  ['en', 'textures', 1920],
  ['en', 'path-tracing', 128],
  ['en', 'light-sampling', 512],
  ['en', 'light-sampling', 128, 'emission-twice'],
  ['en', 'light-sampling', 128, 'bgr'],
];

async function checkpointRow(open, [locale, slug, width, bug]) {
  const scene = `checkpoint-${slug}`;
  const file = rendered('mine.png', scene, '--width', width, ...(bug ? ['--bug', bug] : []));
  const page = await open(`${locale === 'en' ? '' : `${locale}/`}chapters/${slug}/#checkpoint`);
  const onPage = await elapsed(async () => {
    await page.locator('.checkpoint input[type=file]').first().setInputFiles(file);
    await page.locator('[data-grade]').waitFor({ timeout: 120_000 });
  });
  await page.close();
  return [
    `${slug}, ${width} wide, ${locale}`,
    bug ?? 'none',
    onPage,
    run('doctor', file, '--scene', scene, '--locale', locale),
  ];
}

/** A quarter of the pictures are right, and the rest have one bug each. */
function classRow(count) {
  const images = inFolder(`class-${count}`);
  mkdirSync(images);
  const kinds = [[], ['--bug', 'bgr'], ['--bug', 'shadow-acne'], ['--bug', 'mirrored']].map((bug, n) =>
    rendered(`kind-${n}.png`, 'games101-5', '--width', 640, ...bug),
  );
  for (let n = 0; n < count; n++) copyFileSync(kinds[n % 4], join(images, `${n}.png`));
  return [
    `A class of ${count}, 640×480`,
    run('doctor', images, '--csv', inFolder('out.csv'), '--html', inFolder('out.html')),
  ];
}

/** No bug explains a room whose lamp has moved, so the doctor fits changes. */
function movedLampRow(seed) {
  const scene = JSON.parse(readFileSync('test/oracles/path-scenes/room.json', 'utf8'));
  scene.objects[5].corner[0] += 0.2 + 0.3 * seeded(seed)();
  writeFileSync(inFolder('moved.json'), JSON.stringify(scene));
  return [
    'The room with its lamp moved',
    run('doctor', rendered('moved.png', inFolder('moved.json')), '--scene', 'room'),
  ];
}

export const features = () =>
  inBrowser(async (open) => {
    const seed = newSeed();
    const scenes = await inTurn(Object.entries(scenesFrom(seed)), (each) => sceneRow(open, each));
    table(`Scenes at 640×360: seed ${seed}`, ['Scene', 'Open, to the last frame', 'Export', 'The command'], scenes);
    table(
      'Checkpoints',
      ['Picture', 'Bug', 'Page', 'Command'],
      await inTurn(CHECKPOINTS, (each) => checkpointRow(open, each)),
    );
    table(
      'Other commands',
      ['Work', 'Time'],
      [
        ['Printing the version', run('--version')],
        ...['cpp', 'python', 'ts'].map((language) => [
          `A starter in ${language}`,
          run('init', inFolder(language), '--lang', language),
        ]),
        ...[4, 40].map(classRow),
        movedLampRow(seed),
      ],
    );
  });
