import { expect, onTestFinished, test } from 'vitest';
import { dragBy, field, idle, snapshot, useBook, visit } from '../support/browser.ts';
import { staticHost } from '../support/static-host.ts';

const open = useBook();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function embedCode(page, id) {
  await page.locator(`#${id} .embed`).click();
  await page.getByText('Copied an iframe').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Puts the code in a column of a page that is not the book's. */
async function paste(page, code, width = 1200) {
  await page.goto(new URL('/formulas/', page.url()).href);
  await page.setContent(`<div style="width: ${width}px">${code}</div>`);
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
  await frame.locator('[data-embedded][aria-busy=false]').waitFor();
  await idle(frame);
  return frame;
}

test('an embed shows one live figure with the number just typed, and Reset goes back to that', async () => {
  const page = await open('chapters/shadows/', CLIPBOARD);
  await visit(page, 'shadow-buffer');
  await field(page, 'Second light').fill('0.9');
  const frame = await paste(page, await embedCode(page, 'shadow-buffer'));
  expect(await frame.locator('figure:visible, h1:visible, header:visible').count()).toBe(1);
  expect(await field(frame, 'Second light').inputValue()).toBe('0.9');
  expect(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);

  const reset = frame.locator('#shadow-buffer .reset');
  expect(await reset.getAttribute('aria-disabled')).toBe('true');
  await field(frame, 'Second light').fill('0.1');
  await reset.click();
  await expect.poll(() => field(frame, 'Second light').inputValue()).toBe('0.9');
});

test.each([
  ['chapters/triangles/', 'all-shapes', 'barycentric'],
  ['chapters/shadows/', 'classic-bugs', 'Peter-panning'],
])('an embed from %s of %s keeps its orbit and the choice of %s', async (path, id, choice) => {
  const page = await open(path, CLIPBOARD);
  const figure = await visit(page, id);
  await figure.getByRole('button', { name: choice }).click();
  await dragBy(page, figure.locator('.picture').first(), 70, 20);
  await idle(page);
  const shown = await snapshot(figure);
  const frame = await paste(page, await embedCode(page, id));
  expect(await frame.getByRole('button', { name: choice }).getAttribute('aria-pressed')).toBe('true');
  await expect.poll(() => snapshot(frame.locator(`#${id}`))).toBe(shown);
});

test.each([
  ['chapters/shadows/', 'shadow-buffer'],
  ['chapters/look-at/', 'side'],
  ['chapters/coordinate-spaces/', 'five-spaces'],
])('an embed from %s of %s is whole in a narrow column', async (path, id) => {
  const page = await open(path, CLIPBOARD);
  await visit(page, id);
  const frame = await paste(page, await embedCode(page, id));
  for (const width of [720, 540, 380]) {
    await page.locator('div').evaluate((column, pixels) => (column.style.width = `${pixels}px`), width);
    const overflow = () =>
      frame
        .locator('html')
        .evaluate(({ scrollWidth, scrollHeight }) => [
          innerWidth,
          scrollWidth,
          Math.max(0, scrollHeight - innerHeight),
        ]);
    await expect.poll(overflow).toEqual([width, width, 0]);
  }
});

async function inSandbox(flags) {
  const host = await staticHost('dist');
  onTestFinished(host.stop);
  const page = await open('formulas/', { allowErrors: true });
  await page.setContent(
    `<iframe sandbox="${flags}" width="900" height="600" src="${host.url}chapters/shadows/?embed=shadow-buffer&second=0.9"></iframe>`,
  );
  return page.frameLocator('iframe');
}

test('in a sandboxed frame on another origin, an embed is live', async () => {
  const frame = await inSandbox('allow-scripts allow-same-origin');
  await frame.locator('[data-embedded][aria-busy=false]').waitFor();
  const before = await snapshot(frame.locator('[data-embedded]'));
  expect(await field(frame, 'Second light').inputValue()).toBe('0.9');
  await field(frame, 'Second light').fill('0');
  await expect.poll(() => snapshot(frame.locator('[data-embedded]'))).not.toBe(before);
});

test('in a sandbox that allows no workers, an embed is a still picture, and says why', async () => {
  const frame = await inSandbox('allow-scripts');
  await frame.getByText('lacks allow-same-origin').waitFor();
  await expect
    .poll(() =>
      frame
        .locator('[data-embedded] img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  expect(await frame.locator('figure:visible').count()).toBe(1);
});
