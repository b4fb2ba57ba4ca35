import { assembleStages } from '../tracer/stages.ts';
import { bindStages } from '../tracer/assemble.ts';
import type { BugId } from '../bugs/index.ts';
import { swapsNamed } from '../variants/named-swaps.ts';
import { Chance, UNWRITTEN, type AnyExercise } from './exercise.ts';
import type { MarkerId } from './ids.ts';
import { same, type Failure, type Marker, type Values } from './results.ts';

const DRAWN_CASES = 200;

/** A function is not like a mistake that goes wrong far more often than it does. */
const LEAST_LIKENESS = 0.3;

export interface Verdict {
  cases: number;
  passed: number;
  /** The simplest case that failed. */
  failure?: Failure;
  /** The known mistake that the function behaves like. */
  resembles?: { bug?: BugId | undefined; mistake?: string };
}

function marked(marker: MarkerId): Marker {
  return { marker };
}

/** A result as data that can be sent to the page, whatever the reader returned. */
function plain(value: unknown): unknown {
  if (value === UNWRITTEN) return marked('unwritten');
  if (ArrayBuffer.isView(value) || Array.isArray(value)) return Array.from(value as ArrayLike<unknown>, plain);
  const type = typeof value;
  return value !== null && (type === 'object' || type === 'function' || type === 'symbol') ? marked(type) : value;
}

export function resultOf({ run }: AnyExercise, stage: unknown, input: Values): Values {
  const lent: [unknown, string][] = [];
  const given = <Value>(value: Value): Value => {
    lent.push([value, JSON.stringify(value)]);
    return value;
  };
  const result = Object.entries(run(stage, input, given)).map(([name, value]) => [name, plain(value)] as const);
  const spoilt = lent.some(([value, before]) => JSON.stringify(value) !== before);
  return { ...Object.fromEntries(result), ...(spoilt && { inputs: marked('overwritten') }) };
}

/**
 * Runs a function and the book's own side by side. Whatever the function throws is passed on. `onPass` is called
 * before each pass over the cases, so that a slow device can be told from an endless loop.
 */
export function check(exercise: AnyExercise, stage: unknown, onPass?: () => void): Verdict {
  const chance = new Chance();
  const inputs = [
    ...exercise.cases,
    ...Array.from({ length: exercise.drawn ?? DRAWN_CASES }, () => exercise.draw(chance)),
  ];
  // A bug may remember the camera that it first saw, so each case gets a new one.
  const resultsOf = (make: () => unknown): Values[] => {
    onPass?.();
    return inputs.map((input) => resultOf(exercise, make(), input));
  };
  const right = exercise.stage(bindStages(assembleStages('left')));
  const [expected, actual] = [resultsOf(() => right), resultsOf(() => stage)];
  const wrongIn = (results: Values[]): number[] => [...inputs.keys()].filter((at) => !same(expected[at], results[at]));

  const failed = wrongIn(actual);
  const [first] = failed;
  const score = { cases: inputs.length, passed: inputs.length - failed.length };
  if (first === undefined) return score;

  const known = [
    ...(exercise.bugs ?? []).map((bug) => ({
      resembles: { bug },
      make: () => exercise.stage(bindStages(assembleStages('left', swapsNamed([bug])))),
    })),
    ...(exercise.mistakes ?? []).map(({ id, bug, make }) => ({
      resembles: { mistake: id, bug },
      make: () => make(right),
    })),
  ];
  function bestFit(): Verdict['resembles'] {
    const { alike } = exercise;
    if (alike) {
      const fitting = known.find(({ make }) => {
        onPass?.();
        return alike(stage, make());
      });
      return fitting?.resembles;
    }
    // A function that always gives the same answer has not been written yet.
    if (actual.every((result) => same(result, actual[0]))) return undefined;
    // A mistake fits if it gives every one of the wrong answers. The best fit has the fewest others.
    return known
      .map(({ make, resembles }) => ({ resembles, results: resultsOf(make) }))
      .filter(({ results }) => failed.every((at) => same(results[at], actual[at])))
      .filter(({ results }) => failed.length >= LEAST_LIKENESS * wrongIn(results).length)
      .sort((a, b) => wrongIn(a.results).length - wrongIn(b.results).length)[0]?.resembles;
  }
  const resembles = bestFit();
  const { note, ...input } = inputs[first] as Values;
  const failure = { note, input, expected: expected[first], actual: actual[first] } as Failure;
  return { ...score, failure, ...(resembles && { resembles }) };
}
