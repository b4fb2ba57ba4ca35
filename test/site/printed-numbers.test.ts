import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';

const CHAPTERS = readdirSync('content/chapters').map((file) => file.replace('.mdx', ''));
const SETTINGS = Number(process.env.SETTINGS ?? 150);

/** Places where a division comes to nothing, or an entry to a half. */
const HARD = {
  'look-at': ['eye=0,2,4', 'eye=0,0,3.999', 'up=0,0.001,0', 'lean=0'],
  viewport: ['width=641&height=361'],
  'coordinate-spaces': ['p=1.5,1.5,-2', 'p=3,2,-6&eye=1.5,1.5,-2'],
  'get-ray': ['eye=-1.8,0.3,3.2'],
  'matrix-vs-manual': ['precision=float32&distance=100000&eye=0,0,3.999', 'eye=0,0,0&remoteness=0'],
};

/** Favours the ends of a range, zero, and one point on or beside another. */
async function settingsOf(params) {
  const part = ({ min, max, initial }, slot) =>
    fc.oneof(
      fc.constantFrom(min, max, initial, 0, 1, 0.001),
      fc.noBias(fc.nat(1000)).map((n) => slot.snap(min + ((max - min) * n) / 1000)),
    );
  const points = params.flatMap(([, { initial }]) => (Array.isArray(initial) ? [initial] : []));
  const textOf = (param) => {
    if (param.options) return fc.constantFrom(...Object.keys(param.options));
    const own = fc.tuple(...param.slots.map((slot) => part(slot, slot)));
    const others = points.filter(({ length }) => length === param.slots.length);
    if (others.length === 0) return own.map(String);
    const beside = fc.tuple(fc.constantFrom(...others), fc.nat(2), fc.constantFrom(0, 0.001, 2));
    return fc
      .oneof(
        own,
        beside.map(([point, axis, by]) => point.map((each, at) => (at === axis ? each + by : each))),
      )
      .map(String);
  };
  const chosen = fc.record(Object.fromEntries(params.map(([name, param]) => [name, textOf(param)])), {
    requiredKeys: [],
  });
  return (await fc.sample(chosen, SETTINGS)).map((values) =>
    String(new URLSearchParams(values)).replaceAll('%2C', ','),
  );
}

const attribute = (tag, name) => new RegExp(`\\b${name}="(.*?)"`).exec(tag)?.[1];
const NOT_A_NUMBER = /NaN|Infinity|∞|undefined/;

test('the check works a formula out, and finds one that is off', async () => {
  const { checkFormula } = await import('../support/printed-maths.ts');
  const tex = String.raw`\t = \frac{\live{a}}{\live{b}} \wrap = \live{c} \quad \live{v} \cdot \live{v} = \live{a}^2`;
  expect(checkFormula(tex, { a: 5, b: 3, c: 5 / 3, v: [3, 4] })).toEqual({ checked: 2, faults: [] });
  expect(checkFormula(tex, { a: 5, b: 3, c: 1.69, v: [3, 4.1] }).faults).toHaveLength(2);
});

test.each(CHAPTERS)('%s prints only what holds, or says why it does not', async (slug) => {
  // Each page has rules of its own.
  vi.resetModules();
  const { checkFormula, livesIn, liveTexts } = await import('../support/printed-maths.ts');
  const { paramsOf, valueAt } = await import('../../components/state/model.ts');
  const { assign } = await import('../../components/state/param.ts');
  const { applyQuery } = await import('../../components/state/query.ts');
  const { inTheBuild } = await import('../../components/diagram/camera-marks.tsx');
  const model = await import(`../../components/chapters/${slug}/index.tsx`);
  inTheBuild.trace = ({ image }) => ({ data: new Uint8ClampedArray(4 * image.width * image.height) });

  const source = readFileSync(`content/chapters/${slug}.mdx`, 'utf8');
  const parts = source.split(/(<Figure id[^]*?<\/Figure>)/);
  const params = paramsOf(model);
  const hidesAFraction = ({ path, options = '.' }) =>
    !/[.e]/.test(options.split(' ')[0]) &&
    !source.includes(`\\approx \\live[${options}]{${path}}`) &&
    liveTexts(model, path, options).join() !== liveTexts(model, path, '').join();
  const faults = new Map();
  for (const query of ['', ...(HARD[slug] ?? []), ...(await settingsOf(params))]) {
    assign(params.flatMap(([, param]) => param.to(param.initial)));
    applyQuery(model, query);
    for (const [at, part] of parts.entries()) {
      const tags = (name) => part.match(new RegExp(`<${name} [^>]*>`, 'g')) ?? [];
      const noted = tags('Note').some((tag) => valueAt(model, attribute(tag, 'of')));
      const texts = [
        ...livesIn(part).flatMap(({ path, options }) => liveTexts(model, path, options)),
        ...tags('Show').flatMap((tag) => liveTexts(model, attribute(tag, 'of'), attribute(tag, 'as') ?? '')),
        ...tags('View').map((tag) => renderToString(h(model[attribute(tag, 'of')], {})).replace(/<.*?>/g, ' ')),
      ];
      const found = [
        ...texts.filter((text) => NOT_A_NUMBER.test(text)).map((text) => text.replace(/ +/g, ' ').slice(0, 200)),
        ...livesIn(part)
          .filter(hidesAFraction)
          .map(({ path }) => `${path} is printed as a whole number`),
        ...Array.from(part.matchAll(/\$\$([^]*?)\$\$/g), ([, tex]) => checkFormula(tex, model).faults).flat(),
      ];
      if (found.length > 0 && !noted && !faults.has(at))
        faults.set(at, `${attribute(part, 'id')} ?${query}: ${found[0]}`);
      if (noted && query === '') faults.set(at, `${attribute(part, 'id')} starts with a note`);
    }
  }
  expect([...faults.values()]).toEqual([]);
});
