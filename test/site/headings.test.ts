import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('every heading of a chapter or a reference page has an explicit id', () => {
  const headings = globSync('content/{chapters,reference}/*.mdx').flatMap(
    (file) => readFileSync(file, 'utf8').match(/^##+ .*/gm) ?? [],
  );
  expect(headings.length).toBeGreaterThan(100);
  expect(headings.filter((line) => !/ \{#[\w-]+\}\s*$/.test(line))).toEqual([]);
});
