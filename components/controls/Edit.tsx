import type { JSX } from 'preact';
import type { IslandProps } from '../island.ts';
import { find, findA } from '../state/model.ts';
import { NumberParam } from '../state/number.ts';
import { VectorParam } from '../state/vector.ts';
import { NumberField } from './NumberField.tsx';

/** A number or a vector inside a sentence. */
export function Edit({ model, of }: IslandProps<{ of: string }>): JSX.Element {
  if (!(find(model, of) instanceof VectorParam)) return <NumberField param={findA(NumberParam, model, of)} />;
  return <VectorField param={findA(VectorParam, model, of)} />;
}

export function VectorField({ param }: { param: VectorParam }): JSX.Element {
  return (
    <span class="vector" role="group" aria-label={param.label} data-sym={param.sym}>
      ({param.slots.flatMap((part, index) => [index > 0 && ',', <NumberField key={index} param={part} />])})
    </span>
  );
}

/** The same under a figure, with its name in front. */
export function LabelledEdit({ model, of }: IslandProps<{ of: string }>): JSX.Element {
  const { label, sym } = findA(VectorParam, model, of);
  return (
    <span class="control">
      <span class="name" data-sym={sym} aria-hidden="true">
        {label}
      </span>
      <Edit model={model} of={of} />
    </span>
  );
}
