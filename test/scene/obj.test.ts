import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/scene/input-error.ts';
import { checkObjSize, parseObj } from '../../src/scene/obj/parse.ts';
import { describeLeftOut } from '../../src/scene/obj/wording.ts';
import { between, cross, directions, dot, minus, step, unit } from '../support/tracing.ts';
import { refusalOf } from '../support/wording.ts';

const read = (text) => parseObj(typeof text === 'string' ? Buffer.from(text) : text);

/** Each triangle as its three points. */
function trianglesOf(text) {
  const { positions, corners } = read(text).triangles;
  const points = Array.from(corners, (index) => [...positions.subarray(3 * index, 3 * index + 3)]);
  return Array.from({ length: points.length / 3 }, (_, face) => points.slice(3 * face, 3 * face + 3));
}

const POINTS = 'v -0.73 0 0\nv 2 0.001 0\nv 0 1 0\n';
const CLEAN = `${POINTS}f 1 2 3\n`;

test.each([
  ['no change', CLEAN],
  ['comments', `# by hand\n${POINTS}f 1 2 3 # first\n#f 1 1 1`],
  ['a comment with no space before it', `${POINTS}f 1 2 3#first`],
  ['a comment that ends in a backslash', `# C:\\models\\\n${CLEAN}`],
  ['tabs and double spaces', CLEAN.replaceAll(' ', '\t  ').replaceAll('\n', ' \n\n  ')],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['no last newline', CLEAN.trim()],
  ['continued lines', `${POINTS}f 1 \\\r\n2\\ \n 3`],
  ['relative indices', `v 9 9 9\n${POINTS}f -3 -2 -1\nv 8 8 8`],
  ['faces before their vertices', `f 1 2 3\n${POINTS}`],
  ['texture and normal indices', `${POINTS}vt 0 0\nvn 0 0 1\nf 1/1 2//1 3/1/1`],
  ['other spellings of numbers', 'v -.73 0 0.\nv +2 1e-3 0\nv 0 1E0 0\nf 1 2 3'],
  ['a fourth coordinate and colours', 'v -0.73 0 0 1\nv 2 0.001 0 0.5 0.2 0.1\nv 0 1 0\nf 1 2 3'],
  ['groups and materials', `o thing\ng part\ns off\nusemtl red\n${CLEAN}`],
])('a file with %s gives the triangle', (_, text) => {
  expect(trianglesOf(text)).toEqual([
    [
      [-0.73, 0, 0],
      [2, 0.001, 0],
      [0, 1, 0],
    ],
  ]);
  expect(describeLeftOut(read(text).leftOut)).toBeUndefined();
});

test('what cannot be drawn is named in a note', () => {
  const text = `mtllib lost.mtl\n${POINTS}l 1 2\nf 1 2 3\np 1\nl 2 3\n`;
  expect(trianglesOf(text)).toHaveLength(1);
  expect(describeLeftOut(read(text).leftOut)).toBe('left out: materials from an MTL file, lines, points');
});

test.each([
  ['f 1//2 2//2 3//2', [], 'normals'],
  ['f 1//0 2//0 3//0', [], 'normals'],
  ['vn 0 0 1\nf 1//0 2//1 3//2', [-1, 0, -1], 'normals'],
  ['vn 0 0 1\nf 1//-2 2//-1 3//4294967297', [-1, 0, -1], 'normals'],
  ['vn 0 0 1\nf 1/0/1 2/0/1 3/0/1', [0, 0, 0], 'texture coordinates'],
  ['vt 0 0\nf 1/1 2/2 3/3', [], 'texture coordinates'],
])('%j is drawn, with a note on what it lacks', (lines, normalCorners, lacking) => {
  const { triangles, leftOut } = read(POINTS + lines);
  expect([[...triangles.corners], [...triangles.normalCorners]]).toEqual([[0, 1, 2], normalCorners]);
  expect(describeLeftOut(leftOut)).toContain(`left out: ${lacking} that the file does not have`);
});

test('a polygon of any shape and slant keeps its area and its winding', async () => {
  const radii = fc.array(between(0.2, 3), { minLength: 4, maxLength: 14 });
  await fc.assert(
    fc.property(radii, directions(), fc.nat(13), (lengths, normal, start) => {
      const across = unit(cross(normal, [0.3, 0.5, 0.81]));
      const turn = (2 * Math.PI) / lengths.length;
      const points = lengths.map((radius, n) =>
        step(step([5, 6, 7], across, radius * Math.cos(n * turn)), cross(normal, across), radius * Math.sin(n * turn)),
      );
      const face = points.map((_, n) => ((n + start) % points.length) + 1);
      const triangles = trianglesOf(`${points.map((point) => `v ${point.join(' ')}\n`).join('')}f ${face.join(' ')}`);
      const areas = triangles.map(([a, b, c]) => dot(cross(minus(b, a), minus(c, a)), normal) / 2);
      const expected = lengths.reduce((sum, radius, n) => sum + (radius * lengths.at(n - 1) * Math.sin(turn)) / 2, 0);
      expect(Math.min(...areas)).toBeGreaterThan(-1e-9);
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(expected, 9);
    }),
  );
});

test.each([
  ['v 1,5 0 0', 'line 1: "1,5" is not a number. Write decimals with a point'],
  ['\nv 1 2', 'line 2: a vertex needs three numbers'],
  ['v 1e99 0 0', 'line 1: "1e99" is not within'],
  ['v1 0 0', 'line 1: "v1" is unknown'],
  [`${POINTS}f 0 1 2`, 'line 4: a face uses vertex 0, but OBJ counts from 1'],
  [`${POINTS}f 1 \\\n2 4\nf 1 2 3`, 'line 5: a face uses vertex 4, but the file has 3'],
  [`${POINTS}f -4 1 2`, 'line 4: a face uses vertex -4, but only 3 come before it'],
  [`${POINTS}f 1//a 2 3`, 'line 4: "a" is not a normal index'],
  [Buffer.from('4d4d5e01000002000a000000030000003d3d', 'hex'), 'it is not an OBJ file'],
  [`${POINTS}f 1 2 x`, 'line 4: "x" is not a vertex index'],
  [`${POINTS}f 1 2`, 'line 4: a face needs at least three corners'],
  [`${POINTS}f${' 1'.repeat(10001)}`, 'line 4: a face may have at most 10000 corners'],
  [POINTS + `f${' 1'.repeat(10000)}\n`.repeat(401), 'line 404: a mesh may have at most 4000000 triangles'],
  [POINTS, 'it has no faces'],
  ['', 'it has no faces'],
])('a bad file is refused with its line and its cause (%#)', (text, message) => {
  expect(refusalOf(() => read(text))).toContain(message);
});

test('a file past the limit is refused by its size alone', () => {
  expect(refusalOf(() => checkObjSize(2 ** 30))).toContain('at most 400 MiB');
});

test('any damage gives a mesh with valid corners, or an InputError', async () => {
  const pieces = fc.constantFrom('v', 'vn', 'f', '1', '2', '-1', '/', '\\', '#', ' ', '\n', '\r', '\0', '.', 'e');
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 8 }), fc.nat(CLEAN.length), (junk, at) => {
      try {
        return trianglesOf(CLEAN.slice(0, at) + junk.join('') + CLEAN.slice(at))
          .flat()
          .every((point) => point.length === 3 && point.every(Number.isFinite));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 1000 },
  );
});
