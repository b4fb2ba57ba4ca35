import { getCollection, type CollectionEntry } from 'astro:content';
import type { Model } from '../state/model.ts';

export type Chapter = CollectionEntry<'chapters'>;

export async function allChapters(): Promise<Chapter[]> {
  return (await getCollection('chapters')).sort((a, b) => a.data.number - b.data.number);
}

/** `path` has no leading slash. */
export function pageUrl(path = ''): string {
  return import.meta.env.BASE_URL + path;
}

export function chapterUrl({ id }: Chapter): string {
  return pageUrl(`chapters/${id}/`);
}

const models = import.meta.glob<Model>('../chapters/*/index.tsx');

/** A page with no parameters or views of its own needs no model. */
export async function loadModel(name: string): Promise<Model> {
  return (await models[`../chapters/${name}/index.tsx`]?.()) ?? {};
}
