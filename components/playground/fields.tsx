import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as m from '../../src/messages/messages.js';
import type { Path } from '../../src/scene/json.ts';
import { notify } from '../controls/notice.ts';
import { readNumber } from '../state/format.ts';
import { doc } from './state.ts';

const GAMMA = 2.2;

/** What the terser of the JSON's names stand for. */
const MEANINGS: Record<string, (() => string) | undefined> = {
  ka: m.playground_field_ka,
  kd: m.playground_field_kd,
  ks: m.playground_field_ks,
  ns: m.playground_field_ns,
  kr: m.playground_field_kr,
  kt: m.playground_field_kt,
  ior: m.playground_field_ior,
  d: m.playground_field_d,
  fov: m.playground_field_fov,
};

function set(path: Path, value: unknown, control: Element): boolean {
  const problem = doc.edit([[path, value]], path.join());
  notify(problem, control);
  return problem === undefined;
}

interface NumberInputProps {
  label: string;
  value: number | undefined;
  step: number;
  /** False if the number is refused. */
  onCommit: (value: number, control: Element) => boolean;
}

/** Takes effect on Enter, on leaving it, or by the arrow keys. */
export function NumberInput({ label, value, step, onCommit }: NumberInputProps): JSX.Element {
  const [draft, setDraft] = useState<string>();

  function commit(number: number | undefined, input: HTMLInputElement): void {
    if (number === undefined) notify(m.number_not_a_number({ label, example: String(value) }), input);
    else if (number === value || onCommit(number, input)) notify(undefined);
    setDraft(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter') commit(readNumber(input.value), input);
    if (event.key === 'Escape') setDraft(undefined);
    if (!steps) return;
    event.preventDefault();
    commit(Number(((readNumber(input.value) ?? 0) + (event.shiftKey ? 10 : 1) * steps * step).toPrecision(12)), input);
  }

  return (
    <input
      type="text"
      role="spinbutton"
      aria-label={label}
      aria-valuenow={value}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? String(value ?? '')}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={({ currentTarget }) => draft !== undefined && commit(readNumber(draft), currentTarget)}
      onKeyDown={onKeyDown}
    />
  );
}

/** How a field is edited: as a number with this step, as three numbers, as a colour, or as one of some values. */
export type FieldKind = number | 'vector' | 'colour' | readonly (string | boolean)[];

function Swatch({ label, path, colour }: { label: string; path: Path; colour: number[] }): JSX.Element {
  const hex = colour.map((light) =>
    Math.round(255 * Math.min(1, light) ** (1 / GAMMA))
      .toString(16)
      .padStart(2, '0'),
  );
  const lightOf = (text: string): number[] =>
    [1, 3, 5].map((at) => Number(((parseInt(text.slice(at, at + 2), 16) / 255) ** GAMMA).toFixed(3)));
  return (
    <input
      type="color"
      aria-label={label}
      value={`#${hex.join('')}`}
      onInput={({ currentTarget }) => set(path, lightOf(currentTarget.value), currentTarget)}
    />
  );
}

/** One row of a form. It has the name that the field has in the JSON. */
export function Field({
  path,
  kind,
  value,
  label = String(path.at(-1)),
}: {
  path: Path;
  kind: FieldKind;
  value: unknown;
  label?: string;
}): JSX.Element {
  const parts = value as number[];
  return (
    <div class="field-row">
      <code aria-hidden="true">
        {label} <small>{MEANINGS[label]?.()}</small>
      </code>
      {typeof kind === 'number' && (
        <NumberInput
          label={label}
          value={value as number}
          step={kind}
          onCommit={(number, input) => set(path, number, input)}
        />
      )}
      {typeof kind === 'string' &&
        parts.map((part, at) => (
          <NumberInput
            key={at}
            label={`${label} ${(kind === 'colour' ? 'rgb' : 'xyz').charAt(at)}`}
            value={part}
            step={kind === 'colour' ? 0.05 : 0.1}
            onCommit={(number, input) => set(path, parts.with(at, number), input)}
          />
        ))}
      {kind === 'colour' && <Swatch label={label} path={path} colour={parts} />}
      {typeof kind === 'object' && (
        <select
          aria-label={label}
          value={String(value)}
          onChange={({ currentTarget }) => set(path, kind[currentTarget.selectedIndex], currentTarget)}
        >
          {kind.map((each) => (
            <option key={each} value={String(each)}>
              {String(each)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
