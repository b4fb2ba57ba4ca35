// A chapter that is opened at its top first lays out and wakes only that part, so that its first picture comes soon.
// The page's head sets `data-opening`, and a style then leaves the rest unrendered.

/** The rest is woken after this long, even if no picture has come. */
const LONGEST_MS = 1500;
/** As many screens as `hydrateFigure` counts as near. */
const REACH = 1.6;

let finish = (): void => undefined;

export function finishOpening(): void {
  finish();
}

/** The figure to wake before all else, if there is one. */
export function openingFigure(): HTMLElement | undefined {
  const opening = 'opening' in document.documentElement.dataset && scrollY === 0;
  const figure = opening ? document.querySelector('figure[data-live] canvas')?.closest('figure') : undefined;
  return figure && figure.getBoundingClientRect().top < REACH * innerHeight ? figure : undefined;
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
