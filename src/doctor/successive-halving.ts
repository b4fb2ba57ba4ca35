import type { Pool } from '../workers/pool.ts';
import type { DoctorJob, DoctorReply, DoctorTask } from './examine.ts';
import type { Hypothesis } from './candidates.ts';
import type { PixelSample } from './sample.ts';

export type DoctorPool = Pool<DoctorJob, DoctorTask, DoctorReply>;

export interface Score {
  hypothesis: Hypothesis;
  /** About how many pixels of the whole picture it leaves different. */
  left: number;
  /** 1 for each sample that it agrees with. */
  agrees: Uint8Array;
}

/** Each hypothesis first meets one sample in this many, and only the best go on to meet them all. */
const FIRST_ROUND_STEP = 10;
const FINALISTS = 12;
const FEW_SAMPLES = 400;

/** Scores hypotheses against one sample of the reader's pixels. */
export class Ranker {
  readonly samples: PixelSample[];
  readonly #pool: DoctorPool;
  readonly #job: DoctorJob;

  constructor(pool: DoctorPool, job: DoctorJob, samples: PixelSample[]) {
    this.#pool = pool;
    this.#job = job;
    this.samples = samples;
  }

  /** The best of the hypotheses, best first. Among equals, the earlier stays ahead. */
  async best(hypotheses: Hypothesis[]): Promise<Score[]> {
    const distinct = [...new Map(hypotheses.map((each) => [each.join(), each])).values()];
    if (distinct.length <= FINALISTS || this.samples.length < FEW_SAMPLES) return this.#score(distinct, this.samples);
    // Where few pixels differ, the firstRound needs them all.
    const step = Math.min(FIRST_ROUND_STEP, Math.ceil(this.samples.filter(({ differs }) => differs).length / 50));
    const firstRound = this.samples.flatMap((sample, at) => {
      const every = sample.differs ? step : FIRST_ROUND_STEP;
      return at % every === 0 ? [{ ...sample, weight: every * sample.weight }] : [];
    });
    const finalists = new Set(
      (await this.#score(distinct, firstRound)).slice(0, FINALISTS).map(({ hypothesis }) => hypothesis),
    );
    return this.#score(
      distinct.filter((each) => finalists.has(each)),
      this.samples,
    );
  }

  /** About how many pixels one hypothesis gets right and the other wrong. */
  between(a: Score, b: Score): number {
    return this.samples.reduce((sum, { weight }, at) => sum + (a.agrees[at] === b.agrees[at] ? 0 : weight), 0);
  }

  async #score(hypotheses: Hypothesis[], samples: PixelSample[]): Promise<Score[]> {
    const size = Math.ceil(hypotheses.length / (3 * this.#pool.size));
    const batches = Array.from({ length: Math.ceil(hypotheses.length / size) }, (_, at) =>
      hypotheses.slice(size * at, size * (at + 1)),
    );
    const answers = await Promise.all(
      batches.map((batch) =>
        this.#pool.run(this.#job, { samples, hypotheses: batch, lenient: samples === this.samples }),
      ),
    );
    return (answers.flat() as Uint8Array[])
      .map((agrees, at) => ({
        hypothesis: hypotheses[at]!,
        agrees,
        left: samples.reduce((sum, { weight }, each) => sum + (agrees[each] ? 0 : weight), 0),
      }))
      .sort((a, b) => a.left - b.left);
  }
}
