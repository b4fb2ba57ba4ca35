import type { Setup } from '../../src/jobs/job.ts';
import type { SwapName } from '../../src/variants/named-swaps.ts';
import * as m from '../../src/messages/messages.js';
import { derived, type Live } from './live.ts';
import { Slot, type Change } from './param.ts';

export class ChoiceParam<Id extends string = string> extends Slot<Id> {
  /** The words shown for each setting. */
  readonly options: Record<Id, string>;

  constructor(label: string, options: Record<Id, string>, initial: Id) {
    super(label, initial);
    this.options = options;
  }

  read(text: string): Change[] {
    return this.to(text as Id);
  }

  problem(): string | undefined {
    return Object.hasOwn(this.options, this.stored.value) ? undefined : m.number_not_a_choice({ label: this.label });
  }
}

/** One of a few named settings. It starts at the first, unless told otherwise. */
export function choice<Id extends string>(
  label: string,
  options: Record<Id, string>,
  initial?: NoInfer<Id>,
): ChoiceParam<Id> {
  return new ChoiceParam(label, options, initial ?? (Object.keys(options)[0] as Id));
}

/** A choice between the standard tracer, as `none`, and some swaps. Its `setup` is what a canvas needs. */
export function swapChoice<Id extends SwapName | 'none'>(
  label: string,
  options: Record<Id, string>,
): ChoiceParam<Id> & { setup: Live<Setup> } {
  const param = choice(label, options);
  return Object.assign(param, {
    setup: derived((): Setup => ({ swaps: param.value === 'none' ? [] : [param.value] })),
  });
}
