import type { Scene } from '../tracer/description.ts';
import { faults } from '../bugs/catalogue/index.ts';
import type { Marked } from './compare.ts';
import type { Diagnosis, Whereabouts } from './diagnose.ts';
import type { Region } from './locate.ts';

/** For each kind of place: what to call it, and what differences there usually mean. */
const REGIONS: Record<Region, [string, string]> = {
  edges: [
    'on edges',
    'That suggests another number of samples in each pixel, or a camera or a shape that is slightly out of place.',
  ],
  background: [
    'in the background',
    'Check the background colour, and that nothing has been added, moved or made larger.',
  ],
  reflections: ['in reflections or glass', 'Check kr, kt, the index of refraction and the depth limit.'],
  highlights: ['in highlights', 'Check ks and the shininess, and whether the scene asks for Phong or Blinn-Phong.'],
  shadows: [
    'in shadows',
    'Check the ambient term and the places of the lamps. A shadow removes only its own lamp’s light.',
  ],
  surfaces: [
    'on plainly lit surfaces',
    'Check how a hit gets its colour and its bytes, and that every shape is in its place.',
  ],
};

const WORTH_NAMING = 0.1;

const counted = (count: number): string => `${count.toLocaleString('en')} pixel${count === 1 ? '' : 's'}`;

function percent(share: number): string {
  // Only everything is 100%.
  return `${share > 0.99 && share < 1 ? Math.floor(1000 * share) / 10 : Number((100 * share).toPrecision(2))}%`;
}

function whereIn(scene: Scene, { objects, regions }: Whereabouts, subject: string): string[] {
  const join = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);
  const large = <Item extends { share: number }>(items: Item[]): Item[] =>
    items.filter(({ share }, at) => at === 0 || (at < 3 && share >= WORTH_NAMING));
  const nameOf = (index: number): string => {
    const object = scene.objects[index];
    return object ? `${object.material} ${object.type} ${index}` : 'the background';
  };
  const worst = scene.objects[objects[0]?.object ?? -1];
  const checkered = worst && scene.materials[worst.material]?.checker;
  return [
    `${subject} lie ${join(large(regions).map(({ region, share }) => `${REGIONS[region][0]} (${percent(share)})`))}. ${regions[0] ? REGIONS[regions[0].region][1] : ''}`,
    `By object: ${join(large(objects).map(({ object, share }) => `${nameOf(object)} (${percent(share)})`))}.`,
    ...(checkered ? ['The first of those has a checker, so check its rule too, and the shape’s size.'] : []),
  ];
}

function markedAs(what: string, marks: Marked | undefined): string[] {
  return marks ? [`${what} in ${counted(marks.pixels)}, first at (${marks.first.join(', ')}).`] : [];
}

/** With less of the difference explained than this, there is plainly more to find. */
const NEARLY_ALL = 0.85;

function foundHeadline({ bugs, explainedShare }: Diagnosis): string {
  if (bugs.join() === 'flat-box-missed') return 'Flat shapes are missing.';
  if (bugs.length > 1) return `Found ${bugs.length} bugs.`;
  return explainedShare > 0 && explainedShare < NEARLY_ALL ? 'Found one bug, but there is more.' : 'Found the bug.';
}

/** A diagnosis in words, for the page and the command alike. The bugs' own words are in the catalogue. */
export function report(diagnosis: Diagnosis, scene: Scene): { headline: string; sentences: string[] } {
  const { verdict, bugs, width, height, differingPixels, explainedShare, alike, hints, where } = diagnosis;
  const differ = `${counted(differingPixels)} of ${width}×${height} (${percent(differingPixels / (width * height))}) differ${differingPixels === 1 ? 's' : ''} from ours`;
  const cause = bugs.length + hints.length > 1 ? 'what we found' : 'this bug';
  const accounted =
    explainedShare > 0
      ? `${differ}, and ${cause} accounts for ${percent(explainedShare)} of them.`
      : 'Apart from that, your picture matches ours.';
  const same =
    differingPixels === 0
      ? 'Every pixel agrees with ours.'
      : `Only ${differ}, no more than rounding and a small offset cause.`;
  const sampled =
    scene.image.samples > 1 ? ['This scene takes random samples, so two right renders of it differ a little.'] : [];

  return {
    headline: {
      match: 'Your picture matches.',
      explained: foundHeadline(diagnosis),
      unexplained:
        bugs.length > 0
          ? 'Your file has a fault, and the picture differs in other ways too.'
          : explainedShare > 0
            ? 'No classic bug, but something is left out or done another way.'
            : 'Your picture differs, but not by one of the classic bugs.',
    }[verdict],
    sentences: [
      ...markedAs('The file has samples outside its own range', diagnosis.outOfRange),
      ...markedAs('The file has NaN', diagnosis.nan),
      { match: same, explained: accounted, unexplained: `${differ}.` }[verdict],
      // A picture cannot show whether a shape was culled by its box or never tested.
      ...(bugs.includes('flat-box-missed')
        ? ['If your tracer has no BVH, the test for the missing shapes is not written yet, or never reports a hit.']
        : []),
      ...hints.map((hint, at) => `It ${verdict === 'explained' || at > 0 ? 'also ' : ''}looks as if ${hint}.`),
      ...(verdict === 'unexplained' && hints.length > 0 && explainedShare > 0
        ? [`That accounts for ${percent(explainedShare)} of them.`]
        : []),
      ...alike.map(
        (other) =>
          `On this scene, it cannot be told apart from ${other.map((id) => `“${faults[id].title}” (${id})`).join(' with ')}.`,
      ),
      ...(where ? [...whereIn(scene, where, explainedShare > 0 ? 'The rest' : 'The differences'), ...sampled] : []),
    ],
  };
}
