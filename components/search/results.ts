import { strings } from '../strings.ts';

interface Section {
  title: string;
  url: string;
  /** The book's own text, escaped by Pagefind, with the matches in `<mark>`. */
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  /** Resolves to null when a later search has replaced this one. */
  debouncedSearch: (
    query: string,
    options: object,
    delay: number,
  ) => Promise<{ results: { data: () => Promise<{ meta: { title: string }; sub_results: Section[] }> }[] } | null>;
}

const SECTIONS_PER_CHAPTER = 2;
const DELAY_MS = 100;

let latest = '';

function element(tag: string, properties: object, ...children: Node[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function entry(chapter: string, { title, url, excerpt }: Section): HTMLElement {
  const heading = element('b', { textContent: title === chapter ? chapter : `${chapter} › ${title}` });
  return element('li', {}, element('a', { href: url }, heading, element('span', { innerHTML: excerpt })));
}

export async function showResults(dialog: HTMLElement, query: string): Promise<void> {
  latest = query;
  const show = (status: string, entries: HTMLElement[] = []): void => {
    if (query !== latest) return;
    dialog.querySelector('[role=status]')?.replaceChildren(status);
    dialog.querySelector('ol')?.replaceChildren(...entries);
  };
  if (!query.trim()) return show('');

  try {
    const address = `${import.meta.env.BASE_URL}pagefind/pagefind.js`;
    const pagefind = (await import(/* @vite-ignore */ address)) as Pagefind;
    const found = await pagefind.debouncedSearch(query, {}, DELAY_MS);
    if (!found) return;
    const chapters = await Promise.all(found.results.map((result) => result.data()));
    const entries = chapters.flatMap(({ meta, sub_results: sections }) =>
      sections
        .toSorted((a, b) => b.locations.length - a.locations.length)
        .slice(0, SECTIONS_PER_CHAPTER)
        .map((section) => entry(meta.title, section)),
    );
    show(strings.searchCount(chapters.length), entries);
  } catch {
    show(strings.searchFailed);
  }
}
