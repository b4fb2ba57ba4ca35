import * as m from '../../src/messages/messages.js';
import { finder, type Found, type Section } from './find.ts';

const MOST_SHOWN = 20;

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function entry({ address, page, heading, excerpt }: Found): HTMLElement {
  const title = element('b', {}, heading === page ? page : `${page} › ${heading}`);
  const words = element('span', {}, ...excerpt.map((piece, at) => (at % 2 ? element('mark', {}, piece) : piece)));
  return element('li', {}, element('a', { href: import.meta.env.BASE_URL + address }, title, words));
}

function statusOf(count: number, shown: number): string {
  if (count === 0) return m.search_none();
  return shown < count ? m.search_found_best({ count, shown }) : m.search_found({ count });
}

export type Search = (query: string) => { status: string; entries: HTMLElement[] };

export async function loadSearch(): Promise<Search> {
  const response = await fetch(`${import.meta.env.BASE_URL}search.json`);
  const find = finder((await response.json()) as Section[]);
  return (query) => {
    const { count, best } = find(query, MOST_SHOWN);
    return { status: query.trim() && statusOf(count, best.length), entries: best.map(entry) };
  };
}
