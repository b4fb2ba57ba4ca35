import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { parseScene } from '../src/scene/parse.ts';
import { chosenChapters, dragFigure, idle, inBrowser, inTurn } from './browser.ts';
import { median, ms, percentile, table, times } from './report.ts';
import { fixedScenes, knotFile, render, saved } from './scenes.ts';

const FRAME_MS = 1000 / 60;
const isInTime = ({ delays }) => median(delays) <= FRAME_MS && percentile(delays, 0.95) <= 2 * FRAME_MS;

async function chapterRow(open, slug) {
  const scripts = new Map();
  const page = await open(`chapters/${slug}/`, (opened) =>
    opened.on('request', (request) => {
      const file = /_astro\/.*\.js$/.exec(request.url())?.[0];
      if (file) scripts.set(file, gzipSync(readFileSync(`dist/${file}`)).length);
    }),
  );
  const shift = await page.evaluate(() => log.shift);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const cpu = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value;
  // A page whose script has not yet started looks idle too.
  await sleep(300);
  await idle(page);
  const before = await cpu();
  await sleep(500);
  const resting = 1000 * ((await cpu()) - before);
  const drags = [];
  for (const figure of await page.locator('figure[data-live]').all()) {
    const result = await dragFigure(page, figure);
    if (result?.delays.length) drags.push({ id: await figure.getAttribute('id'), ...result });
  }
  await page.close();
  const delays = drags.flatMap((each) => each.delays);
  const [worst] = drags.toSorted((a, b) => median(b.delays) - median(a.delays));
  const longest = Math.max(...drags.map((each) => each.longest));
  const size = [...scripts].reduce((sum, [file, bytes]) => sum + (/Inspector/.test(file) ? 0 : bytes), 0);
  return [
    slug,
    ms(median(delays)),
    ms(percentile(delays, 0.95)),
    `${drags.filter(isInTime).length} of ${drags.length}`,
    `${worst.id}, ${ms(median(worst.delays))}`,
    longest ? ms(longest) : 'none',
    `${(size / 1000).toFixed(1)} kB`,
    shift.toFixed(3),
    ms(resting),
  ];
}

/** From a key press to the first frame with a sample for each CSS pixel, to the last frame, and to the inspector's answer. */
async function canvasRow(open, path, id, width) {
  const page = await open(path, undefined, width);
  const picture = page.locator(`#${id} .picture`).first();
  await picture.scrollIntoViewIfNeeded();
  await idle(page);
  const results = [];
  for (let round = 0; round < 5; round++) {
    await page.evaluate(() =>
      addEventListener('keydown', ({ timeStamp }) => Object.assign(log, { pressed: timeStamp, paints: [] }), {
        once: true,
        capture: true,
      }),
    );
    await picture.press('ArrowLeft');
    await idle(page);
    results.push(
      await page.evaluate(() =>
        [log.paints.find(({ sharp }) => sharp), log.paints.at(-1)].map(({ at }) => at - log.pressed),
      ),
    );
  }
  const inspect = (key) =>
    picture.evaluate((element, pressed) => {
      const [start, text] = [performance.now(), () => document.querySelector('.steps')?.textContent];
      const before = text();
      element.dispatchEvent(new KeyboardEvent('keydown', { key: pressed }));
      return new Promise((done) =>
        new MutationObserver(() => text() !== before && done(performance.now() - start)).observe(document, {
          subtree: true,
          childList: true,
          characterData: true,
        }),
      );
    }, key);
  const [first, ...later] = [
    await inspect('Enter'),
    await inspect('ArrowUp'),
    await inspect('ArrowUp'),
    await inspect('ArrowUp'),
  ];
  const box = await picture.boundingBox();
  await page.close();
  return [
    `${id}, ${Math.round(box.width)}×${Math.round(box.height)}`,
    ...[0, 1].map((at) => ms(median(results.map((each) => each[at])))),
    ms(first),
    ms(median(later)),
  ];
}

async function workerRow(open) {
  const page = await open('chapters/spheres/');
  const file = saved(fixedScenes().spheres);
  const job = { scene: parseScene(readFileSync(file)), buffer: 'color' };
  const trace = async ([url, first]) => {
    const worker = new Worker(url, { type: 'module' });
    const tile = (top, height, more) =>
      new Promise((done) => {
        worker.onmessage = ({ data }) => data.answer && done();
        worker.postMessage({
          ...more,
          task: { grid: { columns: 1920, rows: 1080 }, format: 'bytes', left: 0, top, width: 1920, height },
        });
      });
    await tile(0, 0, { job: first });
    const start = performance.now();
    // As on a page, a coarse frame comes first.
    await new Promise((done) => {
      worker.onmessage = ({ data }) => data.answer && done();
      worker.postMessage({
        task: { grid: { columns: 64, rows: 36 }, format: 'bytes', left: 0, top: 0, width: 64, height: 36 },
      });
    });
    for (let top = 0; top < 1080; top += 12) await tile(top, 12);
    worker.terminate();
    return performance.now() - start;
  };
  const [inBrowser, inNode] = [[], []];
  for (let round = 0; round < 3; round++) {
    inBrowser.push(await page.evaluate(trace, [page.workers()[0].url(), job]));
    inNode.push(render(file).traceMs);
  }
  await page.close();
  return [
    'spheres, 1080p, one worker',
    ms(median(inBrowser)),
    ms(median(inNode)),
    times(median(inBrowser) / median(inNode)),
  ];
}

async function objRow(open, steps) {
  const page = await open('chapters/bvh/');
  await page.locator('#big-mesh').evaluate((element) => element.scrollIntoView());
  await idle(page);
  const file = knotFile(steps);
  const start = await page.evaluate(() => ((log.longest = 0), performance.now()));
  await page.locator('#big-mesh input[type=file]').setInputFiles(file);
  await page.getByText(/\.obj: [\d,]+ triangles/).waitFor({ timeout: 120_000 });
  await idle(page);
  const { end, longest } = await page.evaluate(() => ({ end: log.paints.at(-1).at, longest: log.longest }));
  await page.close();
  return [(16 * steps * steps).toLocaleString('en'), ms(end - start), longest ? ms(longest) : 'none'];
}

export const dragging = () =>
  inBrowser(async (open) => {
    const head = [
      'Chapter',
      'Median',
      '95th percentile',
      'Figures in time',
      'Slowest figure',
      'Task over 50 ms',
      'Script',
      'Layout shift',
      'Script at rest',
    ];
    table('From a drag to a repainted figure', head, await inTurn(chosenChapters(), (slug) => chapterRow(open, slug)));
  });

export const canvases = () =>
  inBrowser(async (open) => {
    const figures = [
      ['chapters/reflection/', 'mirror-share', 390],
      ['chapters/reflection/', 'mirror-share', 1280],
      ['chapters/refraction/', 'glass-ball', 1280],
      ['', 'dusk', 1280],
    ];
    const head = ['Figure', 'Sharp', 'Smoothed', 'Inspector opens', 'Next pixel'];
    table('After a change', head, await inTurn(figures, (figure) => canvasRow(open, ...figure)));
    table('The browser and the command', ['Work', 'Browser', 'Command', 'Time'], [await workerRow(open)]);
    table(
      'An OBJ file in the page',
      ['Triangles', 'To the last frame', 'Task over 50 ms'],
      await inTurn([25, 250], (steps) => objRow(open, steps)),
    );
  });
