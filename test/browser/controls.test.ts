import { expect, test, vi } from 'vitest';
import { accessibilityFaults, idle, PAGES, toNumber, useBook } from '../support/browser.ts';

const open = useBook();

/** A second copy of a page's model. It is given the same inputs, and says what the page must show. */
async function twinOf(page) {
  // Each page has rules of its own.
  vi.resetModules();
  const { cellText } = await import('../../components/cells.ts');
  const { find } = await import('../../components/state/model.ts');
  const { assign } = await import('../../components/state/param.ts');
  const { applyQuery, writeQuery } = await import('../../components/state/query.ts');
  const slug = await page.locator('body').getAttribute('data-model');
  const model = slug ? await import(`../../components/chapters/${slug}/index.tsx`) : {};
  return {
    param: (path) => find(model, path),
    set: (param, value) => assign(param.to(value)),
    follow: (query) => applyQuery(model, query),
    query: (others) => writeQuery(model, others),
    cellText: (path, pattern) => cellText(model, path, pattern),
  };
}

/** The path of the parameter that a switch or a slider sets, and the control's place among its siblings. */
const roleOf = (control) =>
  control.evaluate((element) => {
    const island = element.closest('[data-island=Switch], [data-island=Slider]');
    return {
      path: island && JSON.parse(island.dataset.props).of,
      place: [...element.parentElement.children].indexOf(element),
    };
  });

/** What a slider, its field and the notice say, and the live numbers of its figure. */
const shownBy = (slider) =>
  slider.evaluate((range) => ({
    thumb: range.valueAsNumber,
    spoken: range.ariaValueText,
    field: range.parentElement.querySelector('[role=spinbutton]').value,
    notice: document.querySelector('#notice').textContent,
    cells: [...range.closest('figure').querySelectorAll('[data-cell]')].map((cell) => ({
      ...cell.dataset,
      text: cell.textContent,
    })),
  }));

/** Node and the browser may round a sine differently, which shows in a number that is all rounding error. */
const agree = (first, second) => first === second || Math.abs(toNumber(first) - toNumber(second)) < 1e-9;

async function expectEnd(slider, twin, param, end) {
  const refusal = twin.set(param, param[end]);
  const name = `${param.label} at its ${end}`;
  await vi.waitFor(
    async () => {
      const { thumb, spoken, field, notice, cells } = await shownBy(slider);
      expect(toNumber(field), name).toBe(param.value);
      expect([thumb, spoken], name).toEqual([Math.round(param.positionOf(param.value)), field + param.unit]);
      if (refusal) expect(notice, name).toBe(refusal);
      const stale = cells.filter(({ cell, pattern = '', text }) => !agree(text, twin.cellText(cell, pattern)));
      expect(stale, name).toEqual([]);
    },
    { timeout: 20_000 },
  );
}

test.each(PAGES)('/%s on a wide screen: every phrase, switch and slider sets its values', async (path) => {
  const page = await open(path);
  const twin = await twinOf(page);
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const phrase of await page.locator('a.try').all()) {
    await phrase.click();
    expect(await page.locator('#notice').textContent(), await phrase.textContent()).toBe('');
    twin.follow(await phrase.getAttribute('href'));
  }
  for (const button of await page.locator('.segments button').all()) {
    await button.click();
    expect(await button.getAttribute('aria-pressed')).toBe('true');
    const { path, place } = await roleOf(button);
    if (path) twin.set(twin.param(path), Object.keys(twin.param(path).options)[place]);
  }
  for (const slider of await page.locator('input[type=range]').all()) {
    const param = twin.param((await roleOf(slider)).path);
    for (const [key, end] of Object.entries({ End: 'max', Home: 'min' })) {
      await slider.press(key);
      await expectEnd(slider, twin, param, end);
    }
  }
  await idle(page);
  await page.waitForURL(({ search }) => search.slice(1) === twin.query(search));
});
