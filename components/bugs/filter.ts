import * as m from '../../src/messages/messages.js';
import { replaceAddress } from '../address.ts';
import { notify } from '../controls/notice.ts';

/** Shows only the bugs with the chosen symptom, which is kept in the address. */
export function hydrateFilter(): void {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>('.symptoms button')];

  function show(wanted: string): void {
    const symptom = buttons.some(({ value }) => value === wanted) ? wanted : '';
    if (symptom !== wanted) notify(m.page_bad_link({ problem: m.lab_no_such_symptom() }));
    for (const button of buttons) button.ariaPressed = String(button.value === symptom);
    for (const element of document.querySelectorAll<HTMLElement>('[data-symptoms]'))
      element.hidden = symptom !== '' && !element.dataset['symptoms']?.split(' ').includes(symptom);
    const count = document.querySelectorAll('.bug:not([hidden])').length;
    document.getElementById('bug-count')?.replaceChildren(m.lab_count({ count }));
  }

  function choose(symptom: string): void {
    show(symptom);
    replaceAddress({ search: symptom && `symptom=${symptom}`, hash: '' });
  }

  /** A link to a bug that the filter hides lifts the filter. */
  function followAddress(): void {
    show(new URLSearchParams(location.search).get('symptom') ?? '');
    const target = document.getElementById(location.hash.slice(1));
    if (!target?.closest('[hidden]')) return;
    show('');
    replaceAddress({ search: '' });
    target.scrollIntoView();
  }

  for (const button of buttons) button.addEventListener('click', () => choose(button.value));
  addEventListener('popstate', followAddress);
  followAddress();
}
