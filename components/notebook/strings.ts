const pieces = (count: number): string => `${count} piece${count === 1 ? '' : 's'} of work`;

function nameOf(id: string): string {
  const [kind, ...path] = id.split('/');
  return `the ${kind} ${path.at(-1)?.replaceAll('+', ' and ')}`;
}

export const words = {
  notSaved:
    'This browser’s storage is full or blocked, so your work will last only while this page is open. Export it to keep it.',
  exported: (count: number) => (count === 0 ? 'There is no work to export yet.' : `Exported ${pieces(count)}.`),
  imported: (count: number, replaced: string[]) =>
    `Imported ${pieces(count)}.` +
    (replaced.length > 0
      ? ` It replaced your text in ${new Intl.ListFormat('en-GB').format(replaced.map(nameOf))}. “Bring back my previous text”, under the editor, restores yours.`
      : ''),
  notImported: (file: string, cause: string) => `${file} was not imported: ${cause}.`,
  tooLarge: 'a file of work may be at most 5 MiB',
};
