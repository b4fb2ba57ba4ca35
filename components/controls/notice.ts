const SHOWN_MS = 5000;
const MARGIN = 8;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short message under a control, or at the top of the window. With no message, hides the last. */
export function notify(message: string | undefined, anchor?: Element | null): void {
  const notice = document.getElementById('notice');
  if (!notice || (!message && !notice.textContent)) return;
  clearTimeout(timer);
  notice.textContent = message ?? '';
  if (!message) return;

  const width = document.documentElement.clientWidth;
  const { left, right, bottom } = anchor?.getBoundingClientRect() ?? { left: 0, right: width, bottom: 56 };
  const centred = (left + right - notice.offsetWidth) / 2;
  notice.style.left = `${Math.max(MARGIN, Math.min(centred, width - notice.offsetWidth - MARGIN))}px`;
  notice.style.top = `${scrollY + bottom + MARGIN}px`;
  timer = setTimeout(() => notify(undefined), SHOWN_MS);
}
