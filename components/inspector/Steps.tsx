import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Triple } from '../../src/tracer/description.ts';
import { encode } from '../../src/tracer/encode.ts';
import type { Focus, Step } from './outline.ts';

interface StepsProps {
  steps: Step[];
  gamma: number;
  /** The subject of the step under the pointer or the keyboard. */
  lit: Signal<Focus | undefined>;
  inherited?: Focus | undefined;
}

function Swatch({ color, gamma }: { color: Triple | undefined; gamma: number }): JSX.Element | null {
  return color ? (
    <span class="swatch" style={{ background: `rgb(${color.map((channel) => encode(channel, gamma)).join()})` }} />
  ) : null;
}

function OneStep({ step, gamma, lit, inherited }: Omit<StepsProps, 'steps'> & { step: Step }): JSX.Element {
  const { name, value, color, link, steps, focus = inherited } = step;
  const [open, setOpen] = useState(!step.folded);
  const light = (): void => void (lit.value = focus);
  const pointing = { onPointerEnter: light, onFocusIn: light };

  if (!steps) {
    return (
      <div class="step" {...pointing}>
        <a href={`${import.meta.env.BASE_URL}chapters/${link ?? ''}`}>{name}</a>
        <span class="value">
          <Swatch color={color} gamma={gamma} />
          {value}
        </span>
      </div>
    );
  }
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary {...pointing}>
        <Swatch color={color} gamma={gamma} />
        {name}
      </summary>
      {open && <Steps steps={steps()} gamma={gamma} lit={lit} inherited={focus} />}
    </details>
  );
}

export function Steps({ steps, ...shared }: StepsProps): JSX.Element {
  return (
    <>
      {steps.map((step, index) => (
        // Keyed so that a section stays open or shut from one pixel to the next.
        <OneStep key={step.steps && !step.folded ? step.name : index} step={step} {...shared} />
      ))}
    </>
  );
}
