let down = false;

/** Whether a pointer is pressed anywhere on the page. */
export const isPointerDown = (): boolean => down;

export function watchPointer(): void {
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
    addEventListener(type, () => (down = type === 'pointerdown'), true);
}
