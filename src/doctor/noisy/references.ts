import { USUAL_GAMMA } from '../../bugs/parts.ts';
import { GAMES_ROULETTE, GAMES_RULES, unevenLight, unseenLight } from '../../courses/games101-7.ts';
import { CORNELL_BOXES, FIRST_BOOK, type Edition } from '../../courses/one-weekend/pictures.ts';
import { pixelMappings } from '../../courses/one-weekend/rules.ts';
import { fixedRoulette, throughCentres, truncating } from '../../courses/parts.ts';
import { rulesOf } from '../../courses/rules.ts';
import { presetNamed, type Preset } from '../../courses/scenes.ts';
import { sceneSchema } from '../../scene/schema.ts';
import { sameScene } from '../../scene/write.ts';
import type { Scene } from '../../tracer/description.ts';
import { STANDARD, type Swap } from '../../tracer/stages.ts';
import { linearToSrgb } from '../srgb.ts';
import { pathVariants } from '../../variants/path-stages.ts';

/** One right way to draw a picture. */
export interface Reference {
  /** What the answer calls the scene, if it is not the one that was asked for. */
  name?: string;
  editions: Edition[];
  scene: Scene;
  /** They decide what the picture converges to. */
  swaps: Swap[];
  /** Any one of these is right. The first is the usual one. */
  options: Option[];
  /** The ways in which a reader may estimate it, which decide its noise. */
  estimators: Estimator[];
}

/** A way of doing something that is worth telling the reader of, though it is no bug. */
export type Remark = 'light-unseen' | 'square-root' | 'srgb';

interface Option {
  swaps: Swap[];
  remark?: Remark;
  /** If it has another tone curve than the scene's, the option that differs only in that. */
  ownCurve?: number;
}

const plain = (lists: Swap[][]): Option[] => lists.map((swaps) => ({ swaps }));

export interface Estimator {
  /** Whether it aims at lights. Absent where a course leaves no choice. */
  aims?: boolean;
  swaps: Swap[];
}

const AS_IT_IS: Estimator[] = [{ swaps: [] }];
const NEVER_AIMS = [pathVariants['simple-path'], pathVariants['no-roulette']];

/** As noisy as a right tracer is likely to be: it bounces evenly, and plays roulette from the first bounce. */
export const WASTEFUL = [pathVariants['uniform-hemisphere'], fixedRoulette(0.8)];

function oneWeekend(): Reference[] {
  const spheres = FIRST_BOOK.map(({ stage, editions, file, swaps, sampled }) => ({
    name: `one-weekend-${stage}`,
    editions,
    scene: sceneSchema.parse(file),
    swaps: sampled ? swaps : [...swaps, throughCentres],
    options: plain(pixelMappings(sampled)),
    estimators: AS_IT_IS,
  }));
  const boxes = CORNELL_BOXES.map(([stage, file]) => ({
    name: `one-weekend-${stage}`,
    editions: [],
    scene: sceneSchema.parse(file),
    swaps: [() => ({ encode: truncating(255.999) })],
    options: plain(pixelMappings(true)),
    estimators: [{ swaps: NEVER_AIMS }],
  }));
  return [...spheres, ...boxes];
}

function games101(scene: Scene): Reference {
  const jittered: Swap = () => ({ sampleRay: STANDARD.sampleRay });
  return {
    editions: [],
    scene,
    swaps: [...GAMES_RULES, GAMES_ROULETTE],
    options: [
      ...plain([[unevenLight], [], [unevenLight, jittered]]),
      { swaps: [unevenLight, unseenLight], remark: 'light-unseen' },
    ],
    estimators: [{ swaps: [pathVariants['uniform-hemisphere']] }],
  };
}

/** A tracer of the reader's own design may bounce and aim as it likes, and use another usual curve for its bytes. */
function ofScene(scene: Scene): Reference {
  const curves: [Remark, Swap][] = [
    ['square-root', (stages) => ({ encode: (light) => stages.encode(light, 2) })],
    ['srgb', (stages) => ({ encode: (light) => stages.encode(linearToSrgb(light), 1) })],
  ];
  const rays = [[], [throughCentres]];
  const usual = scene.image.gamma === USUAL_GAMMA;
  return {
    editions: [],
    scene: { ...scene, image: { ...scene.image, sampling: 'random' } },
    swaps: rulesOf(scene),
    options: [
      ...plain(rays),
      ...(usual
        ? curves.flatMap(([remark, curve]) =>
            rays.map((swaps, ownCurve) => ({ swaps: [...swaps, curve], remark, ownCurve })),
          )
        : []),
    ],
    estimators: [
      { aims: true, swaps: [pathVariants['plain-roulette']] },
      ...(scene.lights.length === 0 ? [{ aims: false, swaps: NEVER_AIMS }] : []),
    ],
  };
}

/** All the right pictures of a preset. The page and each worker make the same list. */
export function referencesOf({ scene }: Preset): Reference[] {
  const { rules } = scene;
  if (rules === 'games101-7') return [games101(scene)];
  // An edited copy of One Weekend's scene is none of that book's pictures.
  return rules?.startsWith('one-weekend') &&
    sameScene({ ...scene, image: presetNamed(rules)!.scene.image }, presetNamed(rules)!.scene)
    ? oneWeekend()
    : [ofScene(scene)];
}
