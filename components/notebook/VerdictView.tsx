import type { JSX } from 'preact';
import type { Verdict } from '../../src/exercises/check.ts';
import { same, type Values } from '../../src/exercises/results.ts';
import { catalogue } from '../../src/bugs/catalogue/index.ts';
import { bugUrl, WithCode } from '../bugs/text.tsx';
import { exact } from '../state/format.ts';
import { adviceOn } from './advice.ts';
import { words } from './strings.ts';

function textOf(value: unknown): string {
  if (typeof value === 'number') return exact(Number(value.toPrecision(5)));
  return Array.isArray(value) ? `(${value.map(textOf).join(', ')})` : String(value);
}

function Value({ name, value, right }: { name: string; value: unknown; right: unknown }): JSX.Element {
  if (name !== 'matrix' || !Array.isArray(value))
    return <>{name === 't' && value === Infinity ? 'MISS' : textOf(value)}</>;
  // It is stored column by column, and shown as on paper.
  const order = value.map((_, at) => 4 * (at % 4) + (at >> 2));
  return (
    <span class="matrix">
      {order.map((at) => {
        const Cell = same((right as unknown[])[at], value[at]) ? 'span' : 'mark';
        return <Cell key={at}>{textOf(value[at])}</Cell>;
      })}
    </span>
  );
}

/** Entries of a matrix that differ from those in `right` are marked. */
function ValueList({ title, values, right = values }: { title: string; values: Values; right?: Values }): JSX.Element {
  return (
    <div>
      <b>{title}</b>
      <dl>
        {Object.entries(values).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Value name={name} value={value} right={right[name]} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function VerdictView({ verdict, text }: { verdict: Verdict; text: string }): JSX.Element {
  const { cases, passed, failure, resembles } = verdict;
  if (!failure) return <p class="verdict right">{words.passed(cases)}</p>;
  const { note, ...input } = failure.input;
  const { bug, says } = resembles ?? { says: adviceOn(text, failure) };
  return (
    <>
      <p class="verdict wrong">{words.failed(passed, cases)}</p>
      {(bug ?? says) && (
        <p>
          {bug && (
            <>
              {words.resembles} <a href={bugUrl(bug)}>{catalogue[bug].title}</a>.{' '}
            </>
          )}
          <WithCode text={says ?? (bug ? catalogue[bug].fix : '')} />
        </p>
      )}
      <div class="failure">
        <ValueList title={words.simplest + (typeof note === 'string' ? `: ${note}` : '')} values={input} />
        <ValueList title={words.expected} values={failure.expected} />
        <ValueList title={words.actual} values={failure.actual} right={failure.expected} />
      </div>
    </>
  );
}
