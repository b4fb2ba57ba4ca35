import { courseIds } from '../../tracer/rule-names.ts';
import type { Likeness } from './likenesses.ts';
import { exposedLike, redForBlue, resemblance, structureOf, thumbnailOf, turned } from './structure.ts';
import { gapsOf, levelOf } from './tally.ts';
import type { Trials } from './trials.ts';

/** Each round has more paths and smaller cells, and keeps the nearest. */
const ROUNDS = [
  { paths: 400, side: 4, kept: 14 },
  { paths: 4000, side: 2, kept: Infinity },
];
/** A picture farther than this from every likeness is of some other scene. */
const FARTHEST = 0.7;
/** Having a scene's very size counts for this much, and being upside down, mirrored or in BGR order against it. */
const [SAME_SIZE, TURNED] = [0.06, 0.03];
/** So many levels of difference count as 1: beside the structure, and alone, for a picture that has next to none. */
const [BESIDE, ALONE] = [700, 4];

const isCourse = (name: string): boolean => courseIds.some((id) => id === name);

/** The name of the preset that a picture is most like, even upside down, mirrored or in BGR order. Undefined if it is like none. */
export async function recognise(trials: Trials, likenesses: Likeness[]): Promise<string | undefined> {
  const { theirs } = trials.job;
  const hasItsSize = ({ scene: { image } }: Likeness): boolean =>
    image.width === theirs.width && image.height === theirs.height;
  let ranked = likenesses.map((_, reference) => ({ reference, distance: 0 }));
  for (const { paths, side, kept } of ROUNDS) {
    const thumbnail = thumbnailOf(theirs, side);
    const seen = structureOf(thumbnail);
    const seenAsBgr = structureOf(redForBlue(thumbnail));
    const scored = ranked.map(async ({ reference }) => {
      const tally = await trials.tally({ reference, option: 0 }, paths, side);
      const gaps = gapsOf(tally);
      const levels = gaps.map(({ ours }) => levelOf(tally.curve, ours));
      const paired = gaps.map((each) => levelOf(tally.curve, each.theirs));
      const gap = Math.hypot(...paired.map((level, at) => level - levels[at]!)) / Math.sqrt(gaps.length);
      const upright = structureOf({ ...tally, levels });
      const unlikeTurned = (mirrored: boolean, flipped: boolean): number =>
        1 - resemblance(seen, structureOf(turned({ ...tally, levels }, mirrored, flipped)));
      const lights = gaps.map(({ ours }) => ours);
      const exposed = exposedLike(thumbnail, lights, tally.curve);
      const structure = Math.min(
        1 - resemblance(seen, structureOf({ ...tally, levels: exposed })),
        1 - resemblance(seen, upright),
        // Our few paths miss some details as small as dots, but so do their pixels at the same places.
        1 - resemblance(structureOf({ ...tally, levels: paired }), upright),
        unlikeTurned(true, false) + TURNED,
        unlikeTurned(false, true) + TURNED,
        1 - resemblance(seenAsBgr, upright) + TURNED,
      );
      const distance = Math.min(structure + gap / BESIDE, gap / ALONE);
      return { reference, distance: distance - (hasItsSize(likenesses[reference]!) ? SAME_SIZE : 0) };
    });
    ranked = (await Promise.all(scored)).sort((a, b) => a.distance - b.distance).slice(0, kept);
  }
  if (ranked[0]!.distance < FARTHEST) return likenesses[ranked[0]!.reference]!.preset;
  // Even a blank picture is known by its size, if that is a course's.
  const sized = [...ranked.map(({ reference }) => likenesses[reference]!), ...likenesses];
  return sized.find((each) => hasItsSize(each) && isCourse(each.preset))?.preset;
}
