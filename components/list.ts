import * as m from '../src/messages/messages.js';

/** "a, b and c". The catalogue names the locale, since plain `en` is American and adds a comma. */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(m.page_list_locale()).format(items);
}
