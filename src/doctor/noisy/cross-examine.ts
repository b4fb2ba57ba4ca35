import type { BugId } from '../../bugs/index.ts';
import { partsOf } from './bias.ts';
import { likeliestOf } from './find-bugs.ts';
import { isSame, refit, withBestChange } from './find-changes.ts';
import { bugsOf, haveSameBugs, withBugs } from './guesses.ts';
import type { Guess } from './measure.ts';
import { isTyped } from './starts.ts';
import { CLOSER, isNear, type Trial, type Trials } from './trials.ts';

export interface Explanation {
  /** It gives the reader's picture, and each of its bugs is proved. */
  account?: Trial;
  /** Bugs that would give the picture too, but that it does not prove. */
  likely: BugId[];
}

/** The squared levels by which a bug must beat a plainer account: alone, and where other parts could bend to suit it. */
const [DISTINCT, DISTINCT_AMONG_OTHERS] = [1.5, 3];

/** Among the many ways to combine parts, one may agree only because it is very noisy. So it must be within these squared levels. */
const SHARP = 6;

const partsIn = ({ bugs = [], changes = [] }: Guess): number => bugs.length + changes.length;

function isWorse(trial: Trial, than: Trial, margin = DISTINCT): boolean {
  return !trial.agrees && trial.bias - than.bias > Math.max(margin, 2 * trial.error);
}

/** A guess without each of its parts in turn, the latest change first. */
function withoutEach(guess: Guess): Guess[] {
  const { bugs = [], changes = [] } = guess;
  return [
    ...changes.map((_, at) => ({ ...guess, changes: changes.toSpliced(at, 1) })).reverse(),
    ...bugs.map((_, at) => ({ ...guess, bugs: bugs.toSpliced(at, 1) })),
  ];
}

/** A guess at its best: its changes may make up for what has been taken out. */
async function atItsBest(trials: Trials, guess: Guess): Promise<Trial> {
  return refit(trials, await trials.trial(guess, CLOSER));
}

async function decided(trials: Trials, trial: Trial): Promise<Trial> {
  return isNear(trial) ? trials.verdict(trial.guess) : trial;
}

/** A change in a bug's place, if it does better, or does as well with values that a reader may have chosen. */
async function rivalChange(trials: Trials, account: Trial, without: Trial, bug: BugId): Promise<Trial | undefined> {
  const found = await withBestChange(trials, without);
  if (!found || !isNear(found)) return undefined;
  const rival = await trials.verdict(found.guess);
  if (isWorse(rival, account)) return undefined;
  const old = without.guess.changes ?? [];
  const change = rival.guess.changes!.find((each) => !old.some((other) => isSame(each, other)))!;
  // Any amount of light may be meant, but for π times ours.
  const chosen = isTyped(change) && bug !== 'pi-missing';
  return chosen || isWorse(account, rival) || (rival.agrees && !account.agrees) ? rival : undefined;
}

/** How far from ours the direct light may be, and still be right. */
const SAME_LIGHT = 0.025;

/** Another colour would change the direct light too. If that is right, the colour may only stand in for a slip in the bounces. */
async function mimicsBounces(trials: Trials, { guess, bias }: Trial): Promise<boolean> {
  if (guess.changes?.length !== 1 || guess.changes[0]!.id !== 'color') return false;
  const { parts, left } = await partsOf(trials, { ...guess, changes: [] });
  return parts !== undefined && Math.abs(parts.direct - 1) < SAME_LIGHT && left < Math.max(0, bias) + DISTINCT;
}

/**
 * Makes each part of an account prove itself. `alone` has the single bugs that are known to fit, and `leads` those from
 * which another pair may start.
 */
export async function crossExamine(
  trials: Trials,
  account: Trial,
  alone: Trial[],
  leads: Guess[],
): Promise<Explanation> {
  const { guess } = account;
  const bugs = bugsOf(guess);
  const lesser: Trial[] = [];
  for (const each of withoutEach(guess)) {
    const lacksBug = !haveSameBugs(each, guess);
    const without = await decided(trials, await atItsBest(trials, each));
    if (without.agrees) return crossExamine(trials, without, [], leads);
    if (!lacksBug) continue;
    if (!isWorse(without, account, partsIn(guess) > 1 ? DISTINCT_AMONG_OTHERS : DISTINCT)) return { likely: [] };
    lesser.push(without);
  }
  if (bugs.length === 0) return (await mimicsBounces(trials, account)) ? { likely: [] } : { account, likely: [] };
  if (partsIn(guess) > 1 && account.bias + account.error > SHARP) return { likely: bugs };

  const bases = [...lesser.map((each) => each.guess), ...(bugs.length > 1 ? leads : [])];
  const others =
    alone.length > 0
      ? alone
      : await likeliestOf(
          trials,
          withBugs(trials, bases).filter((each) => !haveSameBugs(each, guess)),
        );
  const likely = new Set(bugs);
  let rivalled = false;
  for (const other of others.filter((each) => !haveSameBugs(each.guess, guess))) {
    if (alone.length === 0 && isWorse(await decided(trials, await atItsBest(trials, other.guess)), account)) continue;
    for (const bug of bugsOf(other.guess)) likely.add(bug);
    rivalled = true;
  }
  if (rivalled) return { likely: [...likely] };

  for (const without of lesser) {
    const bug = bugs.find((each) => !bugsOf(without.guess).includes(each))!;
    const rival = await rivalChange(trials, account, without, bug);
    if (rival) {
      const rest = rival.agrees ? await crossExamine(trials, rival, [], leads) : { likely: [] };
      return { ...rest, likely: [...(isWorse(account, rival) ? [] : [bug]), ...rest.likely] };
    }
    // Many slips scale the bounced light. Roulette's is known only by growing with each bounce.
    if (
      bug.startsWith('roulette') &&
      (await partsOf(trials, without.guess)).left < Math.max(0, account.bias) + DISTINCT
    )
      return { likely: bugs };
  }
  return { account, likely: [] };
}
