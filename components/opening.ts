// A chapter that is opened at its top first lays out and wakes only that part, so that its first picture comes soon.
// The page's head sets `data-opening`, and a style then leaves the rest unrendered.

/** The rest is woken after this long, even if no picture has come. */
const LONGEST_MS = 1500;
/** In screens: how far off `hydrateFigure` counts a figure as near. */
const REACH = 0.6;

let finish = (): void => undefined;

export function finishOpening(): void {
  finish();
}

function isNear(figure: HTMLElement): boolean {
  const { top, bottom } = figure.getBoundingClientRect();
  return bottom > 0 && top < (1 + REACH) * innerHeight;
}

/** The figure to wake before all else, if there is one. The reader may have scrolled already. */
export function openingFigure(): HTMLElement | undefined {
  if (!('opening' in document.documentElement.dataset)) return undefined;
  return [...document.querySelectorAll<HTMLElement>('figure[data-live]:has(canvas:not([data-resting]))')].find(isNear);
}

/** Resolves once a picture is painted, or just before the page is given the reader's first action. */
export function opened(): Promise<void> {
  return new Promise((resume) => {
    finish = resume;
    setTimeout(resume, LONGEST_MS);
    for (const type of ['pointerdown', 'keydown', 'click', 'focusin', 'input', 'scroll', 'beforeprint'])
      addEventListener(type, finishOpening, { capture: true, once: true });
  });
}
