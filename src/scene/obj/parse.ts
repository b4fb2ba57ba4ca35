import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Triangles } from '../../tracer/shapes/mesh-data.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { Growing } from './growing.ts';
import { triangulate } from './triangulate.ts';
import { Words } from './words.ts';

export interface Obj {
  triangles: Triangles;
  /** What the file holds that will not be drawn. */
  note: string | undefined;
}

/** Statements that say nothing about the shape. */
const HARMLESS = new Set(['', 'vt', 'vp', 'o', 'g', 's', 'usemtl']);
const LEFT_OUT = new Map([
  ['l', 'lines'],
  ['p', 'points'],
  ['mtllib', 'materials from an MTL file'],
]);

/** The vertices or the normals. Faces may refer ahead, so the range of their indices is checked at the end. */
interface Table {
  name: string;
  values: Growing<Float64Array>;
  highest: { index: number; line: number };
}

function newTable(name: string): Table {
  return { name, values: new Growing<Float64Array>(Float64Array), highest: { index: 0, line: 0 } };
}

function quoted(word: string): string {
  return JSON.stringify(word.slice(0, 30));
}

class Reader {
  readonly #words: Words;
  readonly #vertices = newTable('vertex');
  readonly #normals = newTable('normal');
  /** The faces' corners one after another, and how many each face has. */
  readonly #corners = new Growing<Int32Array>(Int32Array);
  readonly #normalCorners = new Growing<Int32Array>(Int32Array);
  readonly #faceSizes = new Growing<Int32Array>(Int32Array);
  readonly #leftOut = new Set<string>();
  #triangleCount = 0;

  constructor(text: string) {
    this.#words = new Words(text);
  }

  read(): Obj {
    do {
      const keyword = this.#words.next();
      if (keyword === 'v') this.#readPoint(this.#vertices);
      else if (keyword === 'vn') this.#readPoint(this.#normals);
      else if (keyword === 'f') this.#readFace();
      else if (!HARMLESS.has(keyword)) this.#leaveOut(keyword);
    } while (this.#words.nextStatement());

    if (this.#triangleCount === 0) throw new InputError('it has no faces: no line starts with "f"');
    for (const { name, values, highest } of [this.#vertices, this.#normals]) {
      const count = values.length / 3;
      if (highest.index > count)
        this.#fail(`a face uses ${name} ${highest.index}, but the file has ${count}`, highest.line);
    }
    const note = this.#leftOut.size > 0 ? `left out: ${[...this.#leftOut].join(', ')}` : undefined;
    return { triangles: this.#triangles(), note };
  }

  #fail(cause: string, line = this.#words.line): never {
    throw new InputError(`line ${line}: ${cause}`);
  }

  #leaveOut(keyword: string): void {
    // Skipping a mistyped vertex would shift every later index, and so bend the whole mesh.
    if (/^(v|vn|f)($|[^a-z])/i.test(keyword))
      this.#fail(`${quoted(keyword)} is unknown. Write v, vn or f, then a space`);
    if (this.#leftOut.size < 8) this.#leftOut.add(LEFT_OUT.get(keyword) ?? `${quoted(keyword)} statements`);
  }

  #readPoint({ name, values }: Table): void {
    if (values.length >= 9 * LIMITS.triangles) this.#fail(`more than ${3 * LIMITS.triangles} of the ${name} statement`);
    for (let axis = 0; axis < 3; axis++) {
      const word = this.#words.next();
      if (!word) this.#fail(`a ${name} needs three numbers`);
      const value = Number(word);
      // Exporters write NaN for a normal that they cannot work out. Such a face is drawn flat.
      if (!(Math.abs(value) <= LIMITS.magnitude) && !(name === 'normal' && /nan|ind/i.test(word))) {
        const cure = word.includes(',') ? '. Write decimals with a point, and put only spaces between numbers' : '';
        this.#fail(`${quoted(word)} is not ${Number.isNaN(value) ? 'a number' : `within ±${LIMITS.magnitude}`}${cure}`);
      }
      values.push(value);
    }
  }

  /** Turns a written index, which counts from 1 or back from the latest, into one that counts from 0. */
  #resolve({ name, values, highest }: Table, word: string): number {
    const index = word ? Number(word) : NaN;
    if (!Number.isInteger(index)) this.#fail(`${quoted(word)} is not a ${name} index`);
    if (index === 0) this.#fail(`a face uses ${name} 0, but OBJ counts from 1`);
    if (index > highest.index) {
      highest.index = index;
      highest.line = this.#words.line;
    }
    const resolved = index > 0 ? index - 1 : values.length / 3 + index;
    if (resolved < 0) this.#fail(`a face uses ${name} ${index}, but only ${values.length / 3} come before it`);
    return resolved;
  }

  #readFace(): void {
    let size = 0;
    for (let word = this.#words.next(); word; word = this.#words.next()) {
      // A corner is vertex, vertex/texture, vertex//normal or vertex/texture/normal.
      const first = word.indexOf('/');
      const second = first < 0 ? -1 : word.indexOf('/', first + 1);
      const normal = second < 0 ? '' : word.slice(second + 1);
      this.#corners.push(this.#resolve(this.#vertices, first < 0 ? word : word.slice(0, first)));
      this.#normalCorners.push(normal ? this.#resolve(this.#normals, normal) : -1);
      if (++size > LIMITS.faceCorners) this.#fail(`a face may have at most ${LIMITS.faceCorners} corners`);
    }
    if (size < 3) this.#fail('a face needs at least three corners');
    this.#faceSizes.push(size);
    this.#triangleCount += size - 2;
    if (this.#triangleCount > LIMITS.triangles) this.#fail(`a mesh may have at most ${LIMITS.triangles} triangles`);
  }

  #triangles(): Triangles {
    const positions = this.#vertices.values.values;
    const [points, pointNormals] = [this.#corners.values, this.#normalCorners.values];
    const smooth = this.#normals.values.length > 0;
    // A polygon that repeats a corner gives fewer triangles; the places left over hold one of no area.
    const corners = new Int32Array(3 * this.#triangleCount).fill(points[0]!);
    const normalCorners = new Int32Array(smooth ? corners.length : 0);

    const WHOLE = [0, 1, 2];
    let [from, to] = [0, 0];
    for (const size of this.#faceSizes.values) {
      for (const corner of size === 3 ? WHOLE : triangulate(positions, points.subarray(from, from + size))) {
        if (smooth) normalCorners[to] = pointNormals[from + corner]!;
        corners[to++] = points[from + corner]!;
      }
      from += size;
    }
    return { positions, corners, normals: unitNormals(this.#normals.values.values), normalCorners };
  }
}

/** A zero normal becomes NaN, which the tracer replaces with the face's own. */
function unitNormals(written: Float64Array): Float32Array {
  const normals = new Float32Array(written.length);
  for (let at = 0; at < written.length; at += 3) {
    const length = Math.sqrt(written[at]! ** 2 + written[at + 1]! ** 2 + written[at + 2]! ** 2);
    for (let part = at; part < at + 3; part++) normals[part] = written[part]! / length;
  }
  return normals;
}

/** Refuses a file past the limit, before it is read. */
export function checkObjSize(bytes: number): void {
  if (bytes > LIMITS.meshBytes) throw new InputError(`an OBJ file may be at most ${LIMITS.meshBytes / 2 ** 20} MiB`);
}

/** Reads the faces of an OBJ file. Throws an InputError that gives the line and the cause. */
export function parseObj(bytes: Uint8Array): Obj {
  return new Reader(legacyHookDecode(bytes)).read();
}
