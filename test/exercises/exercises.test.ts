import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { adviceOn } from '../../components/notebook/advice.ts';
import { MISTAKES } from '../../components/notebook/mistakes.ts';
import { problemText } from '../../components/notebook/problem-text.ts';
import { LABELS, textOf } from '../../components/notebook/values.ts';
import { check } from '../../src/exercises/check.ts';
import { exercises } from '../../src/exercises/index.ts';
import { prepareJob } from '../../src/jobs/prepare.ts';
import { problemOf } from '../../src/reader-code/compile.ts';
import { SCOPE, slotsOf } from '../../src/reader-code/scope.ts';
import { functionsOf, substituting } from '../../src/reader-code/substitute.ts';
import { declarationSource, editableSource, starterSource } from '../../src/prerender/excerpt.ts';
import { newRay } from '../../src/tracer/ray.ts';
import { assembleStages } from '../../src/tracer/stages.ts';
import { bindStages } from '../../src/tracer/assemble.ts';
import { richScene } from '../support/mixed-scene.ts';
import { parse, traceWhole } from '../support/tracing.ts';
import { ANSWERS } from './answers.ts';

const field = (name, key) =>
  new RegExp(`^${key}: ["']?(.*?)["']?$`, 'm').exec(readFileSync(`content/exercises/${name}.mdx`, 'utf8'))[1];
const compiled = (name, text) => functionsOf({ id: 'test', names: [name], text });
const verdictOn = (name, text) => check(exercises[name], compiled(name, text)[name]);

test('every chapter has an exercise', () => {
  const chapters = readdirSync('content/chapters').map((file) => file.replace('.mdx', ''));
  expect(new Set(Object.keys(exercises).map((name) => field(name, 'chapter')))).toEqual(new Set(chapters));
});

describe.each(Object.keys(exercises))('%s', (name) => {
  const [answer, ...mistakes] = ANSWERS[name];

  test('the starter fails, and is taken for no known mistake', () => {
    const { failure, resembles } = verdictOn(name, starterSource(name, field(name, 'placeholder')));
    expect(failure.actual).not.toEqual(failure.expected);
    expect(resembles).toBeUndefined();
  });

  test('the solution passes, as do the chapter’s listing and a right answer in another style', () => {
    for (const text of [editableSource([name]), declarationSource(name).code, answer])
      expect(verdictOn(name, text).failure).toBeUndefined();
  });

  test.each(mistakes)('"%s" as "%s" fails', (right, wrong, ...[named]) => {
    expect(answer).toContain(right);
    const { failure, resembles } = verdictOn(name, answer.replace(right, wrong));
    expect(failure).toBeDefined();
    const says = resembles?.mistake && MISTAKES[resembles.mistake]();
    expect(`${resembles?.bug} ${says}`).toContain(typeof named === 'string' ? named : 'undefined undefined');
  });
});

describe('sampleCosine is judged by its directions, and not by its method', () => {
  const verdictOf = (body) => verdictOn('sampleCosine', `function sampleCosine(out, N, [a, b]) { ${body} }`);
  const aboutAxes = (tangent) => `
    const T = ${tangent}, B = vec3.cross([], N, T), r = Math.sqrt(b), angle = 2 * Math.PI * a;
    const L = [0, 1, 2].map((i) => r * Math.cos(angle) * T[i] + r * Math.sin(angle) * B[i] + Math.sqrt(1 - b) * N[i]);
    return vec3.normalize([], L);`;

  test.each(
    Object.entries({
      'the normal plus a unit vector, by rejection': `
        for (;;) {
          const p = [0, 0, 0].map(() => 2 * Math.random() - 1);
          if (vec3.length(p) <= 1) return vec3.normalize(out, vec3.add(p, N, vec3.normalize(p, p)));
        }`,
      'the concentric disk, in single precision': `
        const [x, y] = [2 * a - 1, 2 * b - 1];
        const [r, angle] = Math.abs(x) > Math.abs(y) ? [x, Math.PI / 4 * y / x] : [y, Math.PI / 2 - Math.PI / 4 * x / y];
        return Float32Array.from(turnToAxis([], [r * Math.cos(angle), r * Math.sin(angle), Math.sqrt(1 - r * r)], N));`,
      'tangents of its own': aboutAxes(
        'vec3.normalize([], vec3.cross([], N, Math.abs(N[0]) > 0.9 ? [0, 1, 0] : [1, 0, 0]))',
      ),
    }),
  )('%s passes', (_, body) => expect(verdictOf(body).failure).toBeUndefined());

  test.each(
    Object.entries({
      'are not normalized': 'vec3.cross([], N, Math.abs(N[0]) > 0.9 ? [0, 1, 0] : [1, 0, 0])',
      'vanish when the normal is up': 'vec3.normalize([], vec3.cross([], N, [0, 1, 0]))',
      'break down at −z': '[1 - N[0] ** 2 / (1 + N[2]), -N[0] * N[1] / (1 + N[2]), -N[0]]',
    }),
  )('tangents that %s fail', (_, tangent) => expect(verdictOf(aboutAxes(tangent)).failure).toBeDefined());
});

test('an answer that overwrites its input fails, and says so', () => {
  const text = 'function reflect(out, d, n) { return vec3.scaleAndAdd(d, d, n, -2 * vec3.dot(d, n)); }';
  expect(textOf(verdictOn('reflect', text).failure.actual.inputs)).toBe('were overwritten');
});

test.each([
  ['reflect', '(out) => { out[0] = 1; }', 'direction', '(1, never written, never written)'],
  ['specular', "() => ({ marker: 'unwritten' })", 'highlight', 'an object'],
  ['specular', '() => Math.max', 'highlight', 'a function'],
  ['specular', '() => {}', 'highlight', 'undefined'],
])('in %s, the result of %s is put into words', (name, answer, result, words) => {
  expect(textOf(verdictOn(name, `const ${name} = ${answer}`).failure.actual[result])).toBe(words);
});

test('every input and result has a label, or else a name from the code', () => {
  const names = Object.values(exercises).flatMap(({ cases, run, stage }) =>
    cases.flatMap((input) =>
      Object.keys({ ...input, ...run(stage(bindStages(assembleStages('left'))), input, (value) => value) }),
    ),
  );
  const fromCode =
    'D L N V alpha aperture center cosine count d direction disk eta eye far focusDistance fov height hit.normal ' +
    'hit.point incoming lightPoint maxt mint near normal ns origin pattern radius t target up weights width x y ' +
    'albedo areaDensity brdf density distance estimate other own rotate scale translate u v value weight';
  expect(new Set([...names, 'inputs'])).toEqual(new Set([...Object.keys(LABELS), ...fromCode.split(' '), 'note']));
});

test.each([
  ['out = vec3.scaleAndAdd([], ray.origin, ray.direction, t);', 'leaves the caller’s vector'],
  ['out[0] = ray.origin.x + t * ray.direction.x;', 'has no `.x`'],
  ['vec3.scaleAndAdd(out, ray.origin, ray.direction, t ^ 1);', 'not a power'],
  ['const p = vec3.scaleAndAdd([], ray.origin, ray.direction, t);', 'never written'],
  ['vec3.copy(out, ray.origin); // d.x^2', 'undefined'],
])('the advice on %j says %j', (body, words) => {
  const text = `function pointAt(out, ray, t) { ${body}\n }`;
  expect(String(adviceOn(text, verdictOn('pointAt', text).failure))).toContain(words);
});

test.each([
  ['specular', 'const H = L + V;', '(N, L, V, ns)'],
  ['reflect', 'return incoming - 2 * vec3.dot(incoming, normal) * normal;', '(out, incoming, normal)'],
  ['reflect', 'out = [1, 2, 3] * 2;', '(out)'],
  ['reflect', 'vec3.scale(out, incoming, normal);', '(out, incoming, normal)'],
  ['pointAt', "out += ray.origin; // it's simple", '(out, ray)'],
])('in %s, the arithmetic on vectors in %j is explained, at its line', (name, line, parameters) => {
  const attempt = () => verdictOn(name, `function ${name}${parameters} {\n  ${line}\n}`);
  expect(attempt).toThrow(
    expect.toSatisfy((error) => problemOf(error).line === 2 && /vec3\.add/.test(problemText(problemOf(error)))),
  );
});

test('a vector may be added to text', () => {
  const text = ANSWERS.specular[0].replace('return', "const log = 'L is ' + L + `, ${V}`;\nreturn");
  expect(verdictOn('specular', text).failure).toBeUndefined();
});

test('reader code can call every function that a listing shows or calls', () => {
  const listed = readdirSync('content/chapters').flatMap((file) =>
    [...readFileSync(`content/chapters/${file}`, 'utf8').matchAll(/<Listing of="(.*?)"/g)].flatMap(([, of]) =>
      of.split(' '),
    ),
  );
  const code = listed.map((name) => declarationSource(name).code.replace(/\/\/.*|\/\*[^]*?\*\//g, '')).join('\n');
  const called = new Set([...code.matchAll(/(?<![.\w])(\w+)\(/g)].map(([, name]) => name));
  expect(called).toContain('newHit');
  // `sample` is a parameter of `accumulate`.
  expect([...called].filter((name) => !(name in SCOPE || name in globalThis))).toEqual(['sample']);
});

test('every editable listing, run as reader code, gives the picture that the tracer gives', async () => {
  const listings = readdirSync('dist/chapters').flatMap((slug) =>
    Array.from(
      readFileSync(`dist/chapters/${slug}/index.html`, 'utf8').matchAll(
        /data-listing="([\w ]+)" data-saved-as="listing/g,
      ),
      ([, of]) => of.split(' '),
    ),
  );
  expect(listings.length).toBeGreaterThan(25);
  const job = { scene: parse(richScene(4, { width: 24, height: 16 })), buffer: 'color', swaps: ['by-matrix'] };
  const expected = traceWhole(await prepareJob(job)).data;
  for (const shown of listings) {
    const names = shown.filter((name) => slotsOf(name).length > 0);
    const swap = substituting(functionsOf({ id: 'test', names, text: editableSource(shown) }));
    expect(traceWhole(await prepareJob(job, swap)).data, names).toEqual(expected);
  }
});

test.each([
  ['reflect', 'function reflect(out, d, n) { out.set(vec3.scaleAndAdd([], d, n, -2 * vec3.dot(d, n))); }'],
  [
    'inShadow',
    `function inShadow(tracer: Tracer, hit: Hit, lamp: Vec3): boolean {
      const ray = newRay();
      ray.origin.set(hit.lifted);
      normalize(ray.direction, vec3.subtract(newVec3(), lamp, hit.lifted));
      ray.maxt = vec3.distance(lamp, hit.lifted);
      return tracer.stages.searchWorld(tracer, ray, true) !== null;
    }`,
  ],
])('a saved answer to %s that uses a typed array’s `set`, or `hit.lifted`, passes', (name, text) => {
  expect(verdictOn(name, text).failure).toBeUndefined();
});

test('edits to `pointAt` and `reflect` reach the lens and Phong’s highlight', () => {
  const edited = (name) =>
    assembleStages('left', [substituting(compiled(name, `const ${name} = () => [0, 0.6, 0.8];`))]);
  const camera = { s: [1, 0, 0], u: [0, 1, 0], f: [0, 0, 1], focusDistance: 1, aperture: 0.5 };
  expect(edited('pointAt').getLensRay(newRay(), camera, [0, 0, 0]).direction).toEqual([0, 0.6, 0.8]);
  expect(edited('reflect').specularPhong([0, 1, 0], [0, 1, 0], [0, 1, 0], 1)).toBe(0.6);
});

test('an edit to the plane’s test reaches disks too', async () => {
  const scene = parse(richScene(4, { width: 24, height: 16 }));
  const swap = substituting(compiled('intersectPlane', 'const intersectPlane = () => MISS;'));
  const objects = scene.objects.filter(({ type }) => type !== 'plane' && type !== 'disk');
  expect(scene.objects.map(({ type }) => type)).toContain('disk');
  expect(traceWhole(await prepareJob({ scene, buffer: 'depth' }, swap)).data).toEqual(
    traceWhole(await prepareJob({ scene: { ...scene, objects }, buffer: 'depth' })).data,
  );
});

test.each([
  ['function f() {\n  return (1;\n}', 2, 'SyntaxError'],
  ['function f(): number {\n  const a = 1;\n  const a = 2;\n}', 3, 'already been declared'],
  ['interface A {\n  b: number;\n}\nfunction f(a: A) {\n  return a.b;\n}', 5, 'TypeError'],
  ['function f() {\n\n  vec3.dot();\n}', 3, 'TypeError'],
  ['const f = () => f();', 1, 'RangeError'],
  ['function g() {}', undefined, 'a function named f'],
])('the fault in %j is found at line %s', (text, line, words) => {
  const fault = (() => {
    try {
      compiled('f', text).f();
    } catch (error) {
      return problemOf(error);
    }
  })();
  expect([fault.id, fault.line, problemText(fault)]).toEqual(['test', line, expect.stringContaining(words)]);
});
