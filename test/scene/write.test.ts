import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import * as fc from 'fast-check';
import { parse as parseLoosely } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { withField } from '../../src/scene/edit.ts';
import { sceneSchema } from '../../src/scene/schema.ts';
import { writeScene } from '../../src/scene/write.ts';
import { richScene } from '../support/mixed-scene.ts';
import { parse } from '../support/tracing.ts';

const library = readdirSync('src/scene/library').map((file) =>
  JSON.parse(readFileSync(`src/scene/library/${file}`, 'utf8')),
);

test('a written scene reads back the same', () => {
  for (const file of [...library, ...[1, 2, 3].map((seed) => richScene(seed))]) {
    expect(parse(writeScene(parse(file)))).toEqual({ ...parse(file), version: 1 });
  }
});

const LAYOUTS = [
  '{"a":[1,2,3],"b":{"c":4}}',
  '// mine\n{\n\t"a": [\n\t\t1, // one\n\t\t2,\n\t\t3,\n\t],\n\t"b": { "c": 4, },\n}',
];
const edits = fc.array(
  fc.tuple(
    fc.constantFrom(['a', 0], ['a', 1], ['a', 99], ['b', 'c'], ['b', 'd'], ['e', 'f']),
    fc.constantFrom(undefined, 5, [6, 7], { g: 'h' }),
  ),
  { maxLength: 8 },
);

test.each(LAYOUTS)('edits to %j do what they would to its value, and keep its first line', async (start) => {
  await fc.assert(
    fc.property(edits, (all) => {
      const expected = parseLoosely(start);
      let text = start;
      for (const [[owner, key], value] of all) {
        text = withField(text, [owner, key], value);
        if (value !== undefined)
          (expected[owner] ??= {})[owner === 'a' ? Math.min(key, expected.a.length) : key] = value;
        else if (owner === 'a') expected.a.splice(key, 1);
        else delete expected[owner]?.[key];
      }
      const errors = [];
      expect([parseLoosely(text, errors, { allowTrailingComma: true }), errors]).toEqual([expected, []]);
      expect(text.slice(0, 5)).toBe(start.slice(0, 5));
    }),
  );
});

test('the published JSON Schema takes and refuses what the reader does', () => {
  const valid = new Ajv({ strictTuples: false }).compile(JSON.parse(readFileSync('dist/scene.schema.json', 'utf8')));
  const base = JSON.stringify(richScene(1));
  const faults = [
    [['objects', 1, 'radius'], -1],
    [
      ['objects', 1, 'centre'],
      [0, 0, 0],
    ],
    [
      ['objects', 1, 'center'],
      [0, 0],
    ],
    [['objects', 0, 'type'], 'cube'],
    [['lights', 0, 'intensity'], 'bright'],
    [['materials', 'm0', 'model'], 'lambert'],
    [['image', 'width'], 1.5],
    [['camera'], undefined],
  ].map((edit) => JSON.parse(withField(base, ...edit)));
  const good = [...library, { ...JSON.parse(base), $schema: 'scene.schema.json' }];
  for (const file of [...good, ...faults]) {
    expect([valid(file), sceneSchema.safeParse(file).success]).toEqual([good.includes(file), good.includes(file)]);
  }
});
