import { expect, test } from 'vitest';
import { dragBy, field, idle, useBook, visit } from '../support/browser.ts';

// What makes a page quick is counted here, and timed in the benchmark.

const open = useBook();

test.each([
  ['reflection', 'mirror-share', 'whitted'],
  ['path-tracing', 'white-room', 'path'],
])('%s starts the workers of its own integrator alone', async (slug, id, integrator) => {
  const page = await open(`chapters/${slug}/`);
  await visit(page, id);
  const kinds = page.workers().map((worker) => /(\w+)\.worker/.exec(worker.url())[1]);
  expect([...new Set(kinds)]).toEqual([integrator]);
});

test.each([
  ['look-at', 'dot-products', 'changes live numbers'],
  ['bvh', 'one-walk', 'adds marks to a diagram'],
])('a drag in %s/%s, which %s, does not restyle the rest of the page', async (slug, id) => {
  const page = await open(`chapters/${slug}/`);
  const handle = (await visit(page, id)).locator('.handle .dot circle').first();
  await handle.hover();
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await dragBy(page, handle, 40, 30);
  await idle(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const counts = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree').map(({ args }) => args.elementCount);
  expect(counts.length).toBeGreaterThan(3);
  expect(counts.toSorted((a, b) => b - a)[2]).toBeLessThan(150);
});

const isOpening = (page) => page.evaluate(() => 'opening' in document.documentElement.dataset);

/** No picture comes and no long timer fires, so only the reader can end the opening. */
const STUCK = {
  untraced: true,
  before: (page) =>
    page.addInitScript(() => {
      const own = setTimeout;
      window.setTimeout = (work, ms) => (ms >= 1000 ? 0 : own(work, ms));
    }),
};

test('the first key typed in a chapter that is still opening changes a figure far down, and its address', async () => {
  const [page, expected] = [await open('chapters/look-at/', STUCK), await open('chapters/look-at/?eye=4,2,-5')];
  expect(await isOpening(page)).toBe(true);
  for (const [axis, value] of Object.entries({ x: 4, y: 2, z: -5 })) {
    await field(page, `Eye ${axis}`).fill(String(value));
    await page.keyboard.press('Enter');
  }
  expect(await isOpening(page)).toBe(false);
  const cells = async (each) => (await visit(each, 'view-matrix')).locator('span[data-cell]').allTextContents();
  await expect.poll(() => cells(page)).toEqual(await cells(expected));
  await expect.poll(() => page.url()).toContain('eye=4');
});

test('a chapter is whole once its first picture is painted, and at once after a reload or at a section', async () => {
  expect(await isOpening(await open('chapters/look-at/'))).toBe(false);
  const page = await open('chapters/look-at/#view-matrix', STUCK);
  expect(await isOpening(page)).toBe(false);
  expect((await page.locator('#view-matrix').boundingBox()).y).toSatisfy((top) => top >= 0 && top < 200);
  const reloaded = await open('chapters/look-at/', STUCK);
  await reloaded.reload();
  expect(await isOpening(reloaded)).toBe(false);
});
