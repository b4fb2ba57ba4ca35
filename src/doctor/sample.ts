import { NOT_A_NUMBER } from '../image/read/picture.ts';
import { Random } from '../tracer/sampling/random.ts';
import { EXCUSED, isOnEdge, isSpeck, type Bytes, type Differences } from './compare.ts';

/** One pixel of the reader's picture, which stands for `weight` like it. */
export interface PixelSample {
  i: number;
  j: number;
  color: number[];
  onEdge: boolean;
  /** How it could be acne: as a speck, or as part of a dark patch in a picture that has specks. */
  acne: 'speck' | 'patch' | undefined;
  /** It differs from the picture that the sample was drawn against. */
  differs: boolean;
  weight: number;
}

export function sampleAt(theirs: Bytes, pixel: number, differs = true, weight = 1): PixelSample {
  const color = [...theirs.data.subarray(4 * pixel, 4 * pixel + 3)];
  return {
    i: pixel % theirs.width,
    j: Math.floor(pixel / theirs.width),
    color,
    onEdge: isOnEdge(theirs, pixel),
    acne: isSpeck(theirs, pixel) ? 'speck' : undefined,
    differs,
    weight,
  };
}

/** A large picture is searched for pixels that agree only this many times. */
const MOST_LOOKS = 60_000;
const PEPPERED = 0.004;

/**
 * Draws up to `count` pixels of each of four kinds: specks and others among those that differ, and edges and
 * others among those that agree. A small bug hides in the rarer kinds, so these get as many as the rest.
 */
export function drawSamples(theirs: Bytes, marks: Uint8Array, differing: Differences, count: number): PixelSample[] {
  const { mask } = differing;
  const random = new Random().seed(count);
  const kinds = [0, 1, 2, 3].map(() => ({ seen: 0, kept: [] as number[] }));
  const strides = [mask.length - differing.count, differing.count].map((total) => Math.max(1, total / MOST_LOOKS));
  const due = [0, 0];

  for (let pixel = 0; pixel < mask.length; pixel++) {
    const differs = mask[pixel]!;
    if (marks[pixel]! & NOT_A_NUMBER || differs === EXCUSED || --due[differs]! > 0) continue;
    // Uneven steps, so that no pattern in the picture can fall between them.
    due[differs]! += 1 + 2 * random.next() * (strides[differs]! - 1);
    const kind = kinds[2 * differs + Number(differs ? isSpeck(theirs, pixel) : isOnEdge(theirs, pixel))]!;
    const place = kind.seen++ < count ? kind.kept.length : Math.floor(random.next() * kind.seen);
    if (place < count) kind.kept[place] = pixel;
  }

  // Acne can darken a flat surface all over. That counts as specks if the picture also has true ones, among right pixels.
  const { seen: specks, kept: some } = kinds[3]!;
  const isAmongRight = (pixel: number): boolean =>
    [1, theirs.width].some((step) => mask[pixel - step] === 0 && mask[pixel + step] === 0);
  const peppered = (specks * strides[1]! * some.filter(isAmongRight).length) / some.length > PEPPERED * differing.count;

  const samples = kinds.flatMap(({ seen, kept }, kind) =>
    kept.map((pixel) => sampleAt(theirs, pixel, kind >= 2, (seen * strides[kind >> 1]!) / kept.length)),
  );
  return peppered
    ? samples.map((each) => ({ ...each, acne: each.acne ?? (each.differs ? 'patch' : undefined) }))
    : samples;
}
