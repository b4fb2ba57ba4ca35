import type { JSX } from 'preact';
import type { Verdict } from '../../src/exercises/check.ts';
import { same, type Values } from '../../src/exercises/results.ts';
import { catalogue } from '../../src/bugs/catalogue/index.ts';
import * as m from '../../src/messages/messages.js';
import { bugUrl, WithCode } from '../bugs/text.tsx';
import { WithLink } from '../markup.tsx';
import { adviceOn } from './advice.ts';
import { CASE_TITLES } from './case-titles.ts';
import { MISTAKES } from './mistakes.ts';
import { labelOf, textOf } from './values.ts';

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
            <dt>{labelOf(name)}</dt>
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
  if (!failure) return <p class="verdict right">{m.exercise_passed({ cases })}</p>;
  const { note, input } = failure;
  const { bug, mistake } = resembles ?? {};
  const says = resembles ? mistake && MISTAKES[mistake]() : adviceOn(text, failure);
  return (
    <>
      <p class="verdict wrong">{m.exercise_failed({ passed, cases })}</p>
      {(bug ?? says) && (
        <p>
          {bug && (
            <>
              <WithLink parts={m.exercise_resembles.parts({ title: catalogue[bug].title })} href={bugUrl(bug)} />{' '}
            </>
          )}
          <WithCode text={says ?? (bug ? catalogue[bug].fix : '')} />
        </p>
      )}
      <div class="failure">
        <ValueList title={note ? CASE_TITLES[note]() : m.exercise_simplest_case()} values={input} />
        <ValueList title={m.exercise_expected()} values={failure.expected} />
        <ValueList title={m.exercise_actual()} values={failure.actual} right={failure.expected} />
      </div>
    </>
  );
}
