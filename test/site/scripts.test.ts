import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(`dist/${file}`, 'utf8');
/** Fields that only the path integrator reads. */
const PATH_CODE = /\.hittable|\.glossy\b/;

const beforePaths = readdirSync('content/chapters')
  .filter((file) => /^part: [1-4]$/m.test(readFileSync(`content/chapters/${file}`, 'utf8')))
  .map((file) => file.replace('.mdx', ''));

function scriptsOf(slug) {
  const links = read(`chapters/${slug}/index.html`).matchAll(/rel="modulepreload" href="\/([^"]+)"/g);
  return Array.from(links, ([, file]) => file);
}

const worker = (name) => read(`_astro/${readdirSync('dist/_astro').find((file) => file.startsWith(`${name}.worker`))}`);

test.each(beforePaths)('%s names every script that it imports, and none has the path integrator', (slug) => {
  const files = scriptsOf(slug);
  expect(files.some((file) => file.startsWith(`_astro/${slug}.`))).toBe(true);
  const imported = files.flatMap((file) =>
    [...read(file).matchAll(/from ?["`]\.\/([^"`]+)/g)].map(([, name]) => `_astro/${name}`),
  );
  expect(imported.length).toBeGreaterThan(10);
  expect(imported.filter((file) => !files.includes(file))).toEqual([]);
  expect(files.filter((file) => PATH_CODE.test(read(file)))).toEqual([]);
});

test('the path integrator is in its own worker and chapter, and not in the other worker', () => {
  expect(scriptsOf('path-tracing').some((file) => PATH_CODE.test(read(file)))).toBe(true);
  expect([PATH_CODE.test(worker('path')), PATH_CODE.test(worker('whitted'))]).toEqual([true, false]);
});
