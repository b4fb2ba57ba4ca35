import { notify } from './controls/notice.ts';
import { reveal } from './controls/reveal.ts';
import type { FigureState } from './figure-state.ts';
import { glide } from './state/glide.ts';
import type { Model } from './state/model.ts';
import type { Change } from './state/param.ts';
import { readQuery } from './state/query.ts';

export type Figures = Map<Element, FigureState>;

/** The phrase's own figure, or else the next that shows one of its changes, or else the last before it. */
function figureFor(phrase: Element, changes: Change[], figures: Figures): Element | undefined {
  const changed = new Set(changes.map(({ slot }) => slot));
  const showing = [...figures]
    .filter(([, { params }]) => params.value.some(({ slots }) => slots.some((slot) => changed.has(slot))))
    .map(([figure]) => figure);
  const { top } = phrase.getBoundingClientRect();
  return showing.find((figure) => figure.getBoundingClientRect().bottom > top) ?? showing.at(-1);
}

/** Brings a figure's pictures and numbers into view if much of them is hidden, as it often is on a phone. */
function showPictures(figure: Element, phrase: Element): void {
  const boxes = Array.from(figure.querySelectorAll('.stage, .board, .formula, [data-island] p'), (part) =>
    part.getBoundingClientRect(),
  );
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  const isHidden = (box: DOMRect): boolean => Math.min(box.bottom, innerHeight - box.top) < 0.7 * box.height;
  if (boxes.some(isHidden)) reveal({ top, bottom }, phrase);
}

/** Has a `<Try>` phrase set its parameters. */
export function hydratePhrase(phrase: HTMLElement, model: Model, figures: Figures): void {
  const changes = readQuery(model, phrase.getAttribute('href') ?? '').flatMap((each) =>
    typeof each === 'string' ? [] : each,
  );
  phrase.addEventListener('click', (event) => {
    event.preventDefault();
    const figure = figureFor(phrase, changes, figures);
    if (figure) showPictures(figure, phrase);
    notify(glide(changes), phrase);
  });
  phrase.addEventListener('keydown', (event) => {
    if (event.key !== ' ') return;
    event.preventDefault();
    phrase.click();
  });
}
