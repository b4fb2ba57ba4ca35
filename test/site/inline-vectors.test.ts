import { vec3 } from 'gl-matrix';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineVectors } from '../../src/build/inline-vectors.ts';
import { newVec3, normalize } from '../../src/tracer/vectors.ts';
import { between, points } from '../support/tracing.ts';

const compiled = (source) =>
  new Function('vec3', 'newVec3', 'normalize', `${source}; return stage;`)(vec3, newVec3, normalize);

test.each([
  'vec3.zero(out);',
  'vec3.negate(out, a); vec3.add(out, out, b); vec3.divide(out, out, a);',
  'vec3.cross(a, a, b); vec3.copy(out, a);',
  'vec3.lerp(out, a, b, k - 1); vec3.multiply(out, out, b);',
  'vec3.subtract(s, a, b); normalize(s, s); vec3.scaleAndAdd(out, a, s, -2 * vec3.dot(s, b));',
  'vec3.copy(s, a); if (k > 0) vec3.scale(s, s, 1 / vec3.length(s)); else vec3.negate(s, s); return k / vec3.squaredLength(s);',
  // These must leave the scratch vector in memory: it carries a value over, or leaves the function.
  'vec3.add(s, s, a); vec3.copy(out, s);',
  'vec3.scale(s, a, vec3.dot(s, b) + k); vec3.copy(out, s);',
  'if (k > 0) vec3.copy(s, a); vec3.copy(out, s);',
  'vec3.copy(s, a); return [...s];',
  'vec3.copy(s, a); other(b); vec3.copy(out, s); } function other(b) { vec3.copy(s, b);',
])('written out part by part, "%s" gives the same bits', async (body) => {
  const source = `const s = newVec3();\nfunction stage(out, a, b, k) { ${body} }`;
  const inlined = inlineVectors(source).toString();
  expect(inlined).not.toMatch(/vec3\.\w+\(/);
  const [plain, fast] = [compiled(source), compiled(inlined)];
  await fc.assert(
    fc.property(points(), points(), between(-2, 2), (a, b, k) => {
      const run = (stage) => {
        const out = [1, 2, 3];
        return [stage(out, [...a], [...b], k), out];
      };
      expect(run(fast)).toEqual(run(plain));
    }),
    { numRuns: 30 },
  );
});
