import { getLocale } from '../messages/runtime.js';

/** The book's English is British, which puts no comma before "and". */
function listLocale(): string {
  const locale: string = getLocale();
  return locale === 'en' ? 'en-GB' : locale;
}

/** a, b and c */
export function andList(items: readonly string[]): string {
  return new Intl.ListFormat(listLocale()).format(items);
}

/** a, b or c */
export function orList(items: readonly string[]): string {
  return new Intl.ListFormat(listLocale(), { type: 'disjunction' }).format(items);
}

/** a, b, c */
export function commaList(items: readonly string[]): string {
  return new Intl.ListFormat(getLocale(), { style: 'narrow' }).format(items);
}
