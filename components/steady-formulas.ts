// A live number in a formula is as wide as its text. So that the formula does not shake during a drag, the number
// may then only grow, and its line takes the extra room from its margins, which keeps the line breaks where they are.

/** The elements whose style is changed until the drag ends. Absent between drags. */
let held: Set<HTMLElement> | undefined;

export function watchDrags(): void {
  const release = (): void => {
    for (const element of held ?? []) element.removeAttribute('style');
    held = undefined;
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (held ??= new Set()), true);
  for (const type of ['pointerup', 'pointercancel', 'keyup']) addEventListener(type, release, true);
}

function hold(element: HTMLElement, property: string, value: string): void {
  element.style.setProperty(property, value);
  held?.add(element);
}

const widthOf = (element: Element): number => element.getBoundingClientRect().width;

/** The pieces of a display formula that are on the same line as this one. */
function lineOf(piece: HTMLElement, formula: HTMLElement): HTMLElement[] {
  const { top, bottom } = piece.getBoundingClientRect();
  return ([...formula.children] as HTMLElement[]).filter((other) => {
    const box = other.getBoundingClientRect();
    return box.top < bottom && box.bottom > top;
  });
}

/** All digits are equally wide. */
const shapeOf = (text: string): string => text.replace(/\d/g, '0');

/** A new node would have the browser match every `:has` selector above it again, and restyle all that those may touch. */
function write(cell: HTMLElement, text: string): void {
  const { firstChild, lastChild } = cell;
  if (firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else cell.textContent = text;
}

export function writeSteadily(cell: HTMLElement, text: string): void {
  const mayMove = held && shapeOf(text) !== shapeOf(cell.textContent) && cell.matches('mjx-math :not([data-padded])');
  if (mayMove) hold(cell, 'min-width', `${widthOf(cell)}px`);
  const piece = mayMove ? cell.closest<HTMLElement>('.formula > .math') : null;
  if (!piece?.parentElement) return write(cell, text);

  const formula = piece.parentElement;
  const [line, before] = [lineOf(piece, formula), widthOf(piece)];
  // A scroll bar would change the formula's height.
  if (formula.scrollWidth <= formula.clientWidth) hold(formula, 'overflow', 'visible');
  write(cell, text);
  const half = (widthOf(piece) - before) / 2;
  for (const [end = piece, margin] of [
    [line[0], 'margin-left'],
    [line.at(-1), 'margin-right'],
  ] as const)
    hold(end, margin, `${(parseFloat(end.style.getPropertyValue(margin)) || 0) - half}px`);
}
