import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { chosenChapters, inTurn } from './browser.ts';
import { median, ms, table } from './report.ts';

const TEXTS = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const SLOWDOWN = 4;

/** Serves the site as a static host does, with its text compressed. */
async function host() {
  const packed = new Map();
  const server = createServer(({ url }, response) => {
    const file = `dist${url.replace(/\/$/, '/index.html')}`;
    const type = TEXTS[extname(file)];
    if (!packed.has(file)) packed.set(file, type ? gzipSync(readFileSync(file)) : readFileSync(file));
    const headers = type && { 'content-type': type, 'content-encoding': 'gzip' };
    response.writeHead(200, { 'cache-control': 'max-age=600', ...headers }).end(packed.get(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs in the page. A reader has to scroll to a first canvas that is far down. */
function watch() {
  const paint = CanvasRenderingContext2D.prototype.putImageData;
  window.painted = new Promise((done) => {
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
      paint.apply(this, values);
      done(performance.now());
    };
  });
  addEventListener('DOMContentLoaded', () => {
    const figure = document.querySelector('figure canvas').closest('figure');
    if (figure.getBoundingClientRect().top > 1.6 * innerHeight) figure.scrollIntoView({ behavior: 'instant' });
  });
}

async function load(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: 'commit' });
  const result = await page.evaluate(async () => ({
    live: await painted,
    text: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    scrolled: scrollY > 0,
  }));
  await page.close();
  return result;
}

export async function opening() {
  const [server, browser] = await Promise.all([host(), chromium.launch({ executablePath: process.env.CHROME_PATH })]);
  const rows = await inTurn(chosenChapters(), async (slug) => {
    const url = `http://127.0.0.1:${server.address().port}/chapters/${slug}/`;
    const loads = await inTurn([0, 1, 2], () => load(browser, url));
    const [text, live] = ['text', 'live'].map((name) => ms(median(loads.map((each) => each[name]))));
    return [slug, text, live, loads[0].scrolled ? 'yes' : 'no'];
  });
  table('Opening a chapter, on a slow machine and line', ['Chapter', 'Text', 'Live picture', 'Scrolled to'], rows);
  await browser.close();
  server.close();
}
