import { effect } from '@preact/signals';
import { pageCode } from '../canvas/reader-code.ts';
import { notify } from '../controls/notice.ts';
import { showTallies } from '../layout/show-progress.ts';
import type { ExerciseData } from './ExercisePanel.tsx';
import type { ListingData } from './ListingEditor.tsx';
import { readWork, watchWork, type Work } from '../../src/storage/work.ts';
import * as m from '../../src/messages/messages.js';

async function openEditor(button: HTMLElement): Promise<void> {
  const listing = button.closest('.listing') as HTMLElement;
  const data = JSON.parse(button.dataset['edit'] ?? '') as ListingData | ExerciseData;
  const open =
    'name' in data
      ? (await import('./ExercisePanel.tsx')).openExercise.bind(null, listing, data)
      : (await import('./ListingEditor.tsx')).editListing.bind(null, listing, data);
  if (!listing.querySelector('.notebook')) open();
}

/** Marks solved exercises in the contents, and the listings that have a saved version. */
function showProgress(): void {
  const marked = (selector: string): [HTMLElement, (Work | undefined)[]][] =>
    Array.from(document.querySelectorAll<HTMLElement>(selector), (element) => [
      element,
      (element.dataset['savedAs'] ?? '').split(' ').map(readWork),
    ]);
  for (const [element, works] of marked('[data-saved-as]'))
    element.dataset['state'] = works.every((work) => work?.solved) ? 'solved' : works.some(Boolean) ? 'begun' : '';
  const all = marked('#contents [data-saved-as]').flatMap(([, works]) => works);
  const solved = all.filter((work) => work?.solved).length;
  document.getElementById('progress')?.replaceChildren(m.page_progress({ solved, count: all.length }));
}

/** Connects the buttons that open editors and move saved work. The code behind them loads when one is pressed. */
export function hydrateNotebook(): void {
  const failed = (): void => notify(m.page_load_failed());
  const report = (message: string): void => {
    document.getElementById('work-status')?.replaceChildren(message);
  };
  effect(() => void document.body.toggleAttribute('data-own-code', pageCode.value.length > 0));
  watchWork(showProgress);
  watchWork(showTallies);

  addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-edit], [data-work=export]');
    if (button?.dataset['edit']) openEditor(button).catch(failed);
    else if (button) import('./transfer.ts').then(({ exportWork }) => report(exportWork()), failed);
  });
  const picker = Object.assign(document.createElement('input'), { type: 'file' });
  document.querySelector('[data-work=import]')?.addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) import('./transfer.ts').then(({ importWork }) => importWork(file)).then(report, failed);
  });
}
