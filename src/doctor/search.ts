import { traceFrame, type TilePool } from '../render/frame.ts';
import { isBugId, type BugId } from '../bugs/index.ts';
import { differences, EXCUSED, type Bytes, type Differences } from './compare.ts';
import type { DoctorJob } from './examine.ts';
import { candidatesFor, type Candidate, type Hypothesis } from './candidates.ts';
import type { Hint } from './hints.ts';
import { Ranker, type DoctorPool, type Score } from './successive-halving.ts';
import { drawSamples, sampleAt } from './sample.ts';

const SAMPLES_OF_A_KIND = 500;
const TILE_CELLS = 20_000;
/** Among more differences than this, those on the very edge do not matter. */
const MOST_EXCUSED = 15_000;

/** A right float32 render differs from ours in up to about half this share of its pixels, on edges and in glass. */
const NOISE_SHARE = 6e-4;
/** Fewer pixels than this are no evidence of anything. */
const FEWEST = 10;
/** An explanation must mend this share of the differences, and more where the evidence is weak. */
const [MOST, MOST_BY_ACNE, NEARLY_ALL] = [0.5, 0.65, 0.85];
/** A further omission, which may be one of several, must mend this share of what is left. */
const PART = 0.3;
/** One bug that leaves more than this share may be half of a pair that only shows when both are tried. */
const UNFINISHED = 0.05;
/** Two hypotheses are alike if they part on under this share of what they mend. */
const ALIKE = 0.01;

/** A hypothesis, traced in full. */
export interface Trial {
  hypothesis: Hypothesis;
  picture: Bytes;
  differing: Differences;
}

export interface Explanation extends Trial {
  bugs: BugId[];
  omissions: Hint[];
  /** How many pixels it leaves unexplained. */
  left: number;
  /** Other bugs, or pairs, that explain the same pixels. */
  alike: BugId[][];
}

/** Looks for the one or two bugs that turn the right picture into the reader's. */
export class Search {
  readonly noise: number;
  readonly #pool: DoctorPool;
  readonly #job: DoctorJob;
  readonly #theirs: Bytes;
  readonly #marks: Uint8Array;
  readonly #candidates: Candidate[];
  /** The picture is all one colour, which many a bug gets half right by luck. */
  readonly #blank: boolean;

  constructor(pool: DoctorPool, job: DoctorJob, theirs: Bytes, marks: Uint8Array) {
    this.noise = FEWEST + NOISE_SHARE * marks.length;
    this.#pool = pool;
    this.#job = job;
    this.#theirs = theirs;
    this.#marks = marks;
    this.#candidates = candidatesFor(job.scene);
    this.#blank = theirs.data.every((byte, at) => byte === theirs.data[at & 3]);
  }

  async trial(hypothesis: Hypothesis, onProgress: (fraction: number) => void): Promise<Trial> {
    const grid = { columns: this.#theirs.width, rows: this.#theirs.height };
    const job = hypothesis.length > 0 ? { ...this.#job, hypothesis } : this.#job;
    const tileCells = TILE_CELLS / job.scene.image.samples;
    const { width, height, data } = await traceFrame(this.#pool as unknown as TilePool<DoctorJob>, job, {
      grid,
      format: 'bytes',
      tileCells,
      onProgress,
    });
    const picture = { width, height, data };
    const differing = differences(this.#theirs, picture, this.#marks);
    if (differing.count <= MOST_EXCUSED) await this.#excuse(differing, hypothesis);
    return { hypothesis, picture, differing };
  }

  /** Excuses the pixels that have the reader's colour a hair away from their centres. */
  async #excuse(differing: Differences, hypothesis: Hypothesis): Promise<void> {
    const pixels: number[] = [];
    for (let at = differing.mask.indexOf(1); at >= 0; at = differing.mask.indexOf(1, at + 1)) pixels.push(at);
    const samples = pixels.map((pixel) => ({ ...sampleAt(this.#theirs, pixel), acne: undefined }));
    const [agrees] = (await this.#pool.run(this.#job, { samples, hypotheses: [hypothesis], lenient: true })) as [
      Uint8Array,
    ];
    const excused = pixels.filter((_, at) => agrees[at]);
    for (const pixel of excused) differing.mask[pixel] = EXCUSED;
    differing.count -= differing.excused = excused.length;
  }

  rankerAgainst({ differing }: Trial): Ranker {
    return new Ranker(this.#pool, this.#job, drawSamples(this.#theirs, this.#marks, differing, SAMPLES_OF_A_KIND));
  }

  /** `onProgress` goes from 0 to 1. */
  async explain(reference: Trial, onProgress: (fraction: number) => void): Promise<Explanation | undefined> {
    const total = reference.differing.count;
    if (total < FEWEST) return undefined;
    let ranker = this.rankerAgainst(reference);
    let scores = await ranker.best(this.#with([]));
    onProgress(0.15);

    const single = scores[0]!;
    if (total > this.noise && single.left > Math.max(FEWEST, UNFINISHED * total)) {
      const pairs = await this.#bestPairs(ranker, scores);
      if (
        this.#mends(pairs[0]!, single.left) ||
        (!this.#mends(single, total) && pairs[0]!.left < (1 - NEARLY_ALL) * total)
      )
        scores = pairs;
    }
    onProgress(0.3);
    if (!this.#mends(scores[0]!, total)) return undefined;

    let alike = this.#alike(ranker, scores, total);
    let trial = await this.trial(scores[0]!.hypothesis, (fraction) => onProgress(0.3 + 0.35 * fraction));
    let left = this.#leftBy(trial, scores[0]!);
    if (trial.hypothesis.length === 1 && left >= FEWEST) {
      // A small second bug was lost among the first one's pixels, but stands out in what that leaves.
      if (!this.#hasAcne(trial)) ranker = this.rankerAgainst(trial);
      scores = await ranker.best(this.#with(trial.hypothesis));
      if (this.#mends(scores[0]!, left)) {
        const first = this.#bugsOf(trial.hypothesis);
        const second = this.#bugsOf(scores[0]!.hypothesis).filter((bug) => !first.includes(bug));
        alike = [...alike.map((other) => [...other, ...second]), ...this.#alike(ranker, scores, left)];
        trial = await this.trial(scores[0]!.hypothesis, (fraction) => onProgress(0.7 + 0.3 * fraction));
        left = this.#leftBy(trial, scores[0]!);
      }
    }
    // A first tracer often leaves out several things at once.
    while (trial.hypothesis.length > 1 && left > this.noise && !this.#hasAcne(trial)) {
      const [more] = await this.rankerAgainst(trial).best(this.#with(trial.hypothesis, ({ kind }) => !isBugId(kind)));
      if (!more || left - more.left < Math.max(this.noise, PART * left)) break;
      const next = await this.trial(more.hypothesis, () => undefined);
      if (next.differing.count >= left) break;
      [trial, left] = [next, next.differing.count];
    }
    const bugs = this.#bugsOf(trial.hypothesis);
    const omissions = trial.hypothesis.flatMap((candidate) => this.#candidates[candidate]!.hint ?? []);
    const allowed = bugs.length > 0 ? (1 - MOST) * total : omissions.length > 0 ? (1 - NEARLY_ALL) * total : this.noise;
    if (left > allowed) return undefined;
    return { ...trial, bugs, omissions, left, alike: alike.filter((other) => bugs.length > 0 && other.length > 0) };
  }

  #kindsOf(hypothesis: Hypothesis): string[] {
    return hypothesis.flatMap((candidate) =>
      this.#candidates[candidate]!.harmless ? [] : [this.#candidates[candidate]!.kind],
    );
  }

  #bugsOf(hypothesis: Hypothesis): BugId[] {
    return this.#kindsOf(hypothesis).filter(isBugId);
  }

  #hasAcne({ hypothesis }: { hypothesis: Hypothesis }): boolean {
    return this.#bugsOf(hypothesis).includes('shadow-acne');
  }

  /** Our acne falls on other pixels than the reader's, so only the samples can say how much it explains. */
  #leftBy(trial: Trial, score: Score): number {
    return this.#hasAcne(trial) ? Math.round(score.left) : trial.differing.count;
  }

  /** Whether a hypothesis mends enough of so many differences to be believed. */
  #mends(score: Score, total: number): boolean {
    const mended = total - score.left;
    // A right render has a few specks of its own, and the test for acne is a loose one.
    if (this.#hasAcne(score)) return total > 2 * this.noise && mended >= MOST_BY_ACNE * total;
    return mended >= Math.max(FEWEST, (total > this.noise && !this.#blank ? MOST : NEARLY_ALL) * total);
  }

  /** A hypothesis with each candidate of another bug added. */
  #with(hypothesis: Hypothesis, wanted: (candidate: Candidate) => boolean = () => true): Hypothesis[] {
    const kinds = hypothesis.map((candidate) => this.#candidates[candidate]!.kind);
    // With a omission to supply its one colour, any bug that loses the scene would explain a blank picture.
    const allowed = (candidate: Candidate): boolean => wanted(candidate) && (!this.#blank || isBugId(candidate.kind));
    return this.#candidates.flatMap((candidate, at) =>
      kinds.includes(candidate.kind) || !allowed(candidate) ? [] : [[...hypothesis, at].sort((a, b) => a - b)],
    );
  }

  async #bestPairs(ranker: Ranker, singles: Score[]): Promise<Score[]> {
    const isMain = ({ main }: Candidate): boolean => main;
    const [best, ...others] = await ranker.best([
      ...this.#with([], isMain).flatMap((one) => this.#with(one, isMain)),
      ...singles.slice(0, 2).flatMap(({ hypothesis }) => this.#with(hypothesis)),
    ]);
    const [first, second] = best!.hypothesis as [number, number];
    const sameBug = (at: number) => (candidate: Candidate) => candidate.kind === this.#candidates[at]!.kind;
    return ranker.best([
      ...[best!, ...others.slice(0, 3)].map(({ hypothesis }) => hypothesis),
      ...this.#with([first], sameBug(second)),
      ...this.#with([second], sameBug(first)),
    ]);
  }

  #alike(ranker: Ranker, [best, ...others]: Score[], total: number): BugId[][] {
    const close = others.filter((other) => ranker.between(best!, other) <= ALIKE * (total - best!.left));
    const named = new Map(
      [best!, ...close].map(({ hypothesis }) => [this.#bugsOf(hypothesis).join(), this.#bugsOf(hypothesis)]),
    );
    return [...named.values()].slice(1);
  }
}
