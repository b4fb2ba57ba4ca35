import type { JSX } from 'preact';
import { faults } from '../../src/bugs/catalogue/index.ts';
import { report } from '../../src/doctor/report.ts';
import { bugUrl, WithCode } from '../bugs/text.tsx';
import { LiveFigure } from '../LiveFigure.tsx';
import { Bitmap } from './Bitmap.tsx';
import { news, picture } from './state.ts';
import { Comparison } from './Comparison.tsx';
import { words } from './strings.ts';
import type { Result } from '../../src/doctor/diagnosis.worker.ts';

function Diagnosis({ result: { diagnosis, scene } }: { result: Result }): JSX.Element {
  const { headline, sentences } = report(diagnosis, scene);
  return (
    <>
      <h2 data-verdict={diagnosis.verdict}>
        <span class="eyebrow">{words.verdicts[diagnosis.verdict]}</span> {headline}
      </h2>
      <p>{sentences.join(' ')}</p>
      {diagnosis.bugs.map((id) => (
        <div class="finding" key={id}>
          <h3>
            {faults[id].title} <code>{id}</code>
          </h3>
          <p>
            <WithCode text={faults[id].reason} />
          </p>
          <p>
            <strong>{words.fix}.</strong> <WithCode text={faults[id].fix} />
          </p>
          <p>
            <a href={bugUrl(id)} target="_blank">
              {words.inLab}
            </a>{' '}
            ·{' '}
            <a href={`${import.meta.env.BASE_URL}chapters/${faults[id].section}`} target="_blank">
              {words.inBook}
            </a>
          </p>
        </div>
      ))}
    </>
  );
}

/** How the examination is going, or how it ended. */
export function Outcome(): JSX.Element {
  const latest = news.value;
  const name = picture.value?.name ?? '';
  return (
    <section class="prose outcome" aria-busy={latest !== undefined && 'progress' in latest}>
      <div role="status">
        {latest && 'progress' in latest && (
          <p class="working">
            <label>
              {words.examining(name)} <progress value={latest.progress} />
            </label>
            <button type="button" class="button" onClick={() => (picture.value = undefined)}>
              {words.cancel}
            </button>
          </p>
        )}
        {latest && 'problem' in latest && (
          <p class="problem">{`${name}: ${latest.problem}${latest.problem.endsWith('?') ? '' : '.'}`}</p>
        )}
        {latest && 'result' in latest && <Diagnosis result={latest.result} />}
      </div>
      {latest && 'problem' in latest && latest.partial && (
        <div class="view">
          <div class="panel-title">{words.partial}</div>
          <Bitmap picture={latest.partial} label={words.partial} />
        </div>
      )}
      {latest && 'result' in latest && (
        <LiveFigure id="comparison" caption={`${words.hint} ${words.key}`}>
          <Comparison result={latest.result} />
        </LiveFigure>
      )}
    </section>
  );
}
