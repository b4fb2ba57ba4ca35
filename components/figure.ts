import { effect } from '@preact/signals';
import * as m from '../src/messages/messages.js';
import { notify } from './controls/notice.ts';
import { hydrateActions } from './figure-actions.ts';
import { FigureState } from './figure-state.ts';
import { glide } from './state/glide.ts';
import { paramsOf, type Model } from './state/model.ts';
import type { Change, Param } from './state/param.ts';

const RANK = { near: 0, onScreen: 0.4, touched: 0.8 };

let touched: Element | undefined;

function toInitial(params: Param<unknown>[]): Change[] {
  return params.flatMap((param) => param.to(param.initial));
}

function watch(element: Element, rootMargin: string, onChange: (inside: boolean) => void): void {
  const observer = new IntersectionObserver((entries) => onChange(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin,
  });
  observer.observe(element);
}

function loadInspectorOnDemand(element: Element, state: FigureState): void {
  let used = false;
  effect(() => {
    used = state.inspected.value !== undefined || used;
    if (!used) return;
    const loading = import('./inspector/Inspector.tsx');
    state.setBusy(loading, true);
    loading
      .then(({ showInspector }) => showInspector(element, state))
      .catch(() => notify(m.page_load_failed(), element))
      .finally(() => state.setBusy(loading, false));
  });
}

/** Connects a `<figure data-live>` to its state: visibility, priority, the busy flag and the reset button. */
export function hydrateFigure(element: HTMLElement, model: Model): FigureState {
  let onScreen = false;
  const state = new FigureState(() => (!onScreen ? RANK.near : touched === element ? RANK.touched : RANK.onScreen));

  watch(element, '0px', (inside) => (onScreen = inside));
  watch(element, '60% 0px', (inside) => {
    state.visible.value = inside;
    state.setBusy(element, false);
  });
  // The page starts with the flag set, and keeps it until the figure knows whether it has work.
  state.setBusy(element, true);
  effect(() => element.setAttribute('aria-busy', String(state.busy.value)));
  for (const type of ['pointerdown', 'keydown']) element.addEventListener(type, () => (touched = element), true);

  loadInspectorOnDemand(element, state);
  hydrateActions(element, state, model);
  if ('embedded' in element.dataset) state.setting = new URLSearchParams(location.search);

  const reads = Array.from(element.querySelectorAll<HTMLElement>('[data-reads]'), (part) => part.dataset['reads']);
  const names = new Set(reads.join(' ').split(' '));
  state.params.value = paramsOf(model).flatMap(([name, param]) => (names.has(name) ? [param] : []));

  const reset = element.querySelector('.reset');
  effect(() => reset?.setAttribute('aria-disabled', String(!state.params.value.some((param) => param.changed))));
  reset?.addEventListener('click', () => {
    // If the figure's defaults clash with a change made elsewhere on the page, that change goes too.
    const own = toInitial(state.params.value);
    notify(glide(own) && glide([...own, ...toInitial(paramsOf(model).map(([, param]) => param))]), reset);
  });
  return state;
}
