import { recordReads } from '../state/live.ts';
import { paramsOf, type Model } from '../state/model.ts';

/** Runs `work`, and also returns the names of the parameters that it read, for `data-reads`. */
export function withReads<T>(model: Model, work: () => T): [T, string] {
  const [result, reads] = recordReads(work);
  const read = paramsOf(model).filter(([, param]) => param.slots.some((slot) => reads.has(slot)));
  return [result, read.map(([name]) => name).join(' ')];
}
