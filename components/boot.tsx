import { batch } from '@preact/signals';
import { hydrate } from 'preact';
import * as m from '../src/messages/messages.js';
import { hydrateCells } from './cells.ts';
import { hydrateCheckpoint } from './checkpoint/hydrate.ts';
import { notify } from './controls/notice.ts';
import { watchPointer } from './controls/pointer.ts';
import { FigureContext, FigureState } from './figure-state.ts';
import { hydrateFigure } from './figure.ts';
import { island, type IslandName } from './islands.tsx';
import { keepInUrl } from './keep-in-url.ts';
import { hydrateLanguages } from './languages/hydrate.ts';
import { hydrateNotebook } from './notebook/hydrate.ts';
import { keepOffline } from './offline.ts';
import { opened, openingFigure } from './opening.ts';
import { hydratePhrase, type Figures } from './phrases.ts';
import { hydrateProblems } from './problems/hydrate.ts';
import { paramsOf, type Model } from './state/model.ts';
import { applyQuery } from './state/query.ts';
import { watchDrags } from './steady-formulas.ts';

function all(selector: string, root: ParentNode = document): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

function hydrateIslands(elements: HTMLElement[], model: Model, figures: Figures): void {
  for (const element of elements) {
    const { island: name, props = '{}' } = element.dataset;
    const figure = figures.get(element.closest('figure') ?? element) ?? new FigureState();
    const content = island(name as IslandName, model, JSON.parse(props) as object);
    hydrate(<FigureContext.Provider value={figure}>{content}</FigureContext.Provider>, element);
  }
}

/** An embed's numbers are the teacher's, so Reset and a reload both go back to them. */
function applyUrl(model: Model): void {
  const embedded = 'embed' in document.body.dataset;
  const problem = batch(() => {
    const refusal = applyQuery(model, location.search);
    if (embedded) for (const [, param] of paramsOf(model)) param.adopt();
    return refusal;
  });
  const lost = new URLSearchParams(location.search).has('embed') && !embedded;
  if (problem ?? lost) notify(m.page_bad_link({ problem: problem ?? m.page_no_such_figure() }));
  if (embedded) void import('./embed/fit.ts').then(({ fitToFrame }) => fitToFrame());
  else keepInUrl(model);
}

/** Pointing at a symbol lights it up wherever else it stands. */
function lightSymbols(): void {
  const light = ({ target }: Event): void => {
    const symbol = (target as Element).closest('[data-sym]')?.getAttribute('data-sym') ?? '';
    if (document.body.dataset['lit'] !== symbol) document.body.dataset['lit'] = symbol;
  };
  document.body.addEventListener('pointerover', light);
  document.body.addEventListener('focusin', light);
}

async function hydratePage(): Promise<void> {
  hydrateLanguages();
  const models = import.meta.glob<Model>('./chapters/*/index.tsx');
  const model = (await models[`./chapters/${document.body.dataset['model']}/index.tsx`]?.()) ?? {};
  let figures: Figures = new Map();
  // Islands wake with the values that the build rendered, so the URL's must come after them.
  function wake(live: HTMLElement[], islands: HTMLElement[]): void {
    figures = new Map(live.map((each) => [each, figures.get(each) ?? hydrateFigure(each, model)]));
    hydrateIslands(islands, model, figures);
  }

  watchPointer();
  watchDrags();
  const first = openingFigure();
  if (first) {
    wake([first], all('[data-island]', first));
    await opened();
  }
  delete document.documentElement.dataset['opening'];
  const others = all('[data-island]').filter((each) => !first?.contains(each));
  wake(all('figure[data-live]:not([data-tool])'), others);
  hydrateCells(all('[data-cell]:not(figure *, .calculation *)'), model);
  for (const [element, figure] of figures) hydrateCells(all('[data-cell]', element), model, figure);
  for (const phrase of all('a.try')) hydratePhrase(phrase, model, figures);
  applyUrl(model);
  lightSymbols();
  hydrateNotebook();
  hydrateCheckpoint();
  hydrateProblems();
  keepOffline();
}

if (!('sandboxed' in document.body.dataset)) await hydratePage();
