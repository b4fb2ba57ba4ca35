/** Opens the search dialog by button or by key. The search itself loads when the reader first types. */
export function wakeSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>('#search');
  const input = dialog?.querySelector('input');
  if (!dialog || !input) return;

  document.getElementById('search-open')?.addEventListener('click', () => dialog.showModal());
  addEventListener('keydown', (event) => {
    const slash = event.key === '/' && !(event.target as Element).closest('input, textarea, [contenteditable]');
    if (!slash && !(event.key === 'k' && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    dialog.showModal();
  });
  dialog.addEventListener('click', ({ target }) => (target as Element).closest('a, button') && dialog.close());
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    dialog.querySelector('a')?.click();
  });
  input.addEventListener('input', () => {
    void import('./search-results.ts').then(({ showResults }) => showResults(dialog, input.value));
  });
}
