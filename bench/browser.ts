import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { serveBook } from '../test/support/command.ts';

export const CHAPTERS = readdirSync('content/chapters').map((file) => file.replace('.mdx', ''));

export const chosenChapters = () => process.env.CHAPTERS?.split(',') ?? CHAPTERS;

/** Runs in the page: notes when each input was answered, and what else the main thread did. */
function watch() {
  const log = (window.log = { waiting: undefined, canvas: true, delays: [], paints: [], longest: 0, shift: 0 });
  const answered = () => {
    if (log.waiting !== undefined) log.delays.push(performance.now() - log.waiting);
    log.waiting = undefined;
  };
  addEventListener('pointermove', ({ buttons, timeStamp }) => buttons && (log.moved = timeStamp), true);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.job && message.task.width !== 1) log.waiting ??= log.moved;
    post.call(this, message, transfer);
  };
  const paint = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
    paint.call(this, image, x, y);
    log.paints.push({ at: performance.now(), sharp: image.width >= this.canvas.clientWidth });
    if (log.moved) answered();
  };
  new MutationObserver(() => {
    if (log.canvas || !log.moved) return;
    log.waiting = log.moved;
    log.moved = undefined;
    answered();
  }).observe(document, { subtree: true, attributes: true, characterData: true });
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (log.longest = Math.max(log.longest, duration))),
  ).observe({ type: 'longtask' });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (log.shift += value))).observe({
    type: 'layout-shift',
  });
}

export const idle = (page) =>
  sleep(80).then(() =>
    page.waitForFunction(() => !document.querySelector('[aria-busy=true]'), null, { timeout: 120_000 }),
  );

/** Drags a figure's first control to and fro at 60 Hz. Returns nothing if it has none. */
export async function dragFigure(page, figure) {
  await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await idle(page);
  const control = figure.locator('.picture[data-gesture=orbit], .handle .reach, input[type=range]').first();
  if ((await control.count()) === 0) return undefined;
  const { x, y, width, height } = await control.boundingBox();
  const canvas = (await figure.locator('canvas').count()) > 0;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.evaluate(
    (hasCanvas) =>
      Object.assign(log, { canvas: hasCanvas, delays: [], longest: 0, waiting: undefined, moved: undefined }),
    canvas,
  );
  await page.mouse.down();
  for (let step = 1; step <= 40; step++)
    await Promise.all([page.mouse.move(x + width / 2 + 50 * Math.sin(step / 3.2), y + height / 2), sleep(16)]);
  await page.mouse.up();
  return page.evaluate(() => ({ delays: log.delays, longest: log.longest }));
}

export async function inBrowser(measure) {
  const [book, browser] = await Promise.all([
    serveBook(),
    chromium.launch({ executablePath: process.env.CHROME_PATH }),
  ]);
  try {
    await measure(async (path, before, width = 1280) => {
      const page = await browser.newPage({ viewport: { width, height: 800 }, serviceWorkers: 'block' });
      await page.addInitScript(watch);
      before?.(page);
      await page.goto(book.url + path);
      await idle(page);
      return page;
    });
  } finally {
    await browser.close();
    book.stop();
  }
}

export async function inTurn(items, row) {
  const rows = [];
  for (const item of items) rows.push(await row(item));
  return rows;
}
