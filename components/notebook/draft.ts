import { signal } from '@preact/signals';
import type { Problem, ReaderCode } from '../../src/jobs/reader-code.ts';
import { isUnsaved, keeping, readWork, saveWork, versionsOf, watchWork, type Work } from '../../src/storage/work.ts';

/** The text in one editor, kept in step with the saved work of every tab. */
export class Draft {
  readonly id: string;
  readonly names: string[];
  readonly original: string;
  readonly work = signal<Work>({ text: '' });
  readonly unsaved = signal(false);
  readonly problem = signal<Problem>();

  /** The text as the reader last left it in this editor. */
  #typed: string | undefined;

  /** `onReplace` is called when the text changes other than by typing here: by a button, an import or another tab. */
  constructor(id: string, names: string[], original: string, onReplace: () => void) {
    this.id = id;
    this.names = names;
    this.original = original;
    watchWork(() => {
      this.work.value = readWork(id) ?? { text: original };
      this.unsaved.value = isUnsaved(id);
      const replaced = this.text !== (this.#typed ?? this.text);
      this.#typed = this.text;
      if (!replaced) return;
      this.problem.value = undefined;
      onReplace();
    });
  }

  get text(): string {
    return this.work.value.text;
  }

  get code(): ReaderCode {
    return { id: this.id, names: this.names, text: this.text };
  }

  /** The reader's other texts, the newest first. */
  get versions(): string[] {
    return versionsOf(this.work.value).filter((text) => text !== this.text && text !== this.original);
  }

  type(text: string): void {
    this.#typed = text;
    saveWork(this.id, { ...this.work.value, text });
  }

  /** The text that passed is kept, whatever is typed over it. */
  solvedBy(text: string): void {
    saveWork(this.id, keeping({ ...this.work.value, solved: true }, text));
  }

  /** Puts in another text, and keeps this one within reach. */
  replace(text: string): void {
    saveWork(this.id, keeping({ ...this.work.value, text }, ...(this.text === this.original ? [] : [this.text])));
  }
}
