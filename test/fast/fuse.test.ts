import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuseStages } from '../../src/build/fuse/plugin.ts';

const HELPERS = `
const fuse = (stage) => stage;
const newPair = () => ({ parts: [0, 0], count: 0 });
const pair = newPair();
function fill(out, a, b = 7) { out.parts[0] = a; out.parts[1] = b; out.count = 2; return out; }
function firstOver(list, limit) { for (const each of list) { if (each > limit) return each; } return null; }
function bump(out) { out.count++; return out.count; }
function opaque(out) { [out.parts[0], out.parts[1]] = [out.parts[1], out.parts[0]]; }
function name(n) { switch (n & 3) { case 0: return 'zero'; case 1: n += 4; break; default: return n; } return -n; }
const TABLE = { fill, over: firstOver };`;

const sourceOf = (body) =>
  `${HELPERS}\nfunction stage(ray, stages, list, k) { ${body} }\nconst run = fuse(stage, TABLE);`;

test.each([
  'stages.fill(pair, k); return pair.parts[0] * pair.parts[1];',
  'fill(pair, k, 1); return pair.count + bump(pair) * bump(pair) + pair.count;',
  'fill(pair, k, 1); opaque(pair); return pair.parts[0] - pair.parts[k & 1];',
  'fill(pair, 1); if (k > 0 && bump(pair) > 2 || bump(pair) > 9) k++; return k + pair.count;',
  'return stages.over(list, k) ?? (k < 0 ? name(-k) : name(k));',
  'fill(pair, 0); let sum = 0; while (bump(pair) < 6) { if (pair.count === k) continue; sum += pair.count; } return sum;',
  'const { maxt } = ray; for (let n = 0; n < list.length; n++) ray.maxt -= ray.origin[1]; return maxt - ray.maxt;',
])('"%s" does the same when fused', async (body) => {
  const fused = fuseStages(sourceOf(body)).toString();
  expect(fused.slice(fused.indexOf('function stageFused'))).not.toMatch(/(fill|over|bump|name)\(/i);
  const stages = [sourceOf(body), fused].map((source) => new Function(`${source}; return [run, TABLE];`)());
  await fc.assert(
    fc.property(fc.array(fc.nat(9)), fc.integer({ min: -9, max: 9 }), (list, k) => {
      const [plain, fast] = stages.map(([run, table]) => {
        const ray = { origin: [1, k, 3], maxt: 10 };
        return [run(ray, table, list, k), ray];
      });
      expect(fast).toEqual(plain);
    }),
  );
});

test('code that cannot be fused fails the build', () => {
  expect(() => fuseStages(sourceOf('try { return k; } finally { k++; }'))).toThrow('Cannot fuse this statement');
  expect(() => fuseStages(sourceOf('const walk = list; walk.to = ray; walk.to = pair;'))).toThrow('cannot stand for');
});
