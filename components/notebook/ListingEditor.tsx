import { render, type JSX } from 'preact';
import type { ReaderCode } from '../../src/jobs/reader-code.ts';
import * as m from '../../src/messages/messages.js';
import { pageCode } from '../canvas/reader-code.ts';
import { Draft } from './draft.ts';
import { DraftEditor } from './DraftEditor.tsx';
import { pool, onProblem } from './reader-pool.ts';

const TYPING_MS = 500;

export interface ListingData {
  id: string;
  names: string[];
  source: string;
}

/** Runs a listing's draft in the page's figures. */
class Runner {
  readonly draft: Draft;
  /** Typing runs the code only if all of it is the reader's own typing, or they have run it already. */
  #trusted: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt: ReaderCode | undefined;

  constructor({ id, names, source }: ListingData) {
    const draft = (this.draft = new Draft(id, names, source, () => this.stop()));
    this.#trusted = source;
    onProblem(id, (problem) => {
      draft.problem.value = problem;
      this.#use();
    });
  }

  get running(): ReaderCode | undefined {
    return pageCode.value.find(({ id }) => id === this.draft.id);
  }

  #use(...code: ReaderCode[]): void {
    if (code.length > 0 || this.running)
      pageCode.value = [...pageCode.value.filter(({ id }) => id !== this.draft.id), ...code];
  }

  /** `before` is the text that the reader has just typed over. */
  typed(before: string): void {
    clearTimeout(this.#timer);
    if (before !== this.#trusted) return;
    const text = (this.#trusted = this.draft.text);
    this.#timer = setTimeout(() => this.draft.text === text && this.run(), TYPING_MS);
  }

  run(): void {
    clearTimeout(this.#timer);
    const code = (this.#attempt = this.draft.code);
    this.#trusted = code.text;
    pool.run({ code: [code] }, {}, { rank: () => 2 }).then(
      () => {
        if (code !== this.#attempt) return;
        this.draft.problem.value = undefined;
        this.#use(code);
      },
      () => undefined,
    );
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#attempt = undefined;
    if (this.draft.text === this.draft.original) this.#trusted = this.draft.original;
    this.#use();
  }
}

function ListingEditor({ runner, onClose }: { runner: Runner; onClose: () => void }): JSX.Element {
  const { draft, running } = runner;
  const { text } = draft;
  const status = draft.problem.value
    ? m.editor_stopped()
    : running
      ? m.editor_running()
      : text === draft.original
        ? m.editor_idle()
        : m.editor_waiting();
  return (
    <>
      <DraftEditor draft={draft} action={m.editor_run()} onRun={() => runner.run()} onType={() => runner.typed(text)}>
        <button type="button" class="button" onClick={onClose}>
          {m.editor_close()}
        </button>
      </DraftEditor>
      <p role="status">{status}</p>
    </>
  );
}

const runners = new WeakMap<Element, Runner>();

/** Puts an editor in the place of a listing's code. */
export function editListing(listing: HTMLElement, data: ListingData): void {
  const runner = runners.get(listing) ?? new Runner(data);
  runners.set(listing, runner);
  const panel = listing.appendChild(Object.assign(document.createElement('div'), { className: 'notebook' }));
  const onClose = (): void => {
    runner.stop();
    render(null, panel);
    panel.remove();
    listing.querySelector<HTMLElement>('[data-edit]')?.focus();
  };
  render(<ListingEditor runner={runner} onClose={onClose} />, panel);
}
