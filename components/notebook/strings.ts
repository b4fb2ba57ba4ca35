const pieces = (count: number): string => `${count} piece${count === 1 ? '' : 's'} of work`;

function nameOf(id: string): string {
  const [kind, ...path] = id.split('/');
  return `the ${kind} ${path.at(-1)?.replaceAll('+', ' and ')}`;
}

/** The words of the editor and the exercises, which load with them. */
export const words = {
  editor: (names: string[]) => `Your version of ${names.join(' and ')}`,
  run: 'Run',
  check: 'Check',
  shortcut: 'Ctrl+Enter',
  close: 'Back to the book’s',
  reset: 'Start again',
  previous: 'Bring back my previous text',
  versions: (count: number) => `Your ${count} earlier texts`,
  version: (number: number) => `Earlier text ${number}`,
  bringBack: 'Bring this back',
  idle: 'Change the code, and this chapter’s pictures will follow.',
  waiting: 'Press Run to use this version in the chapter’s pictures.',
  running: 'This chapter’s traced pictures are using your version. Its diagrams and numbers stay the book’s.',
  stopped: 'The pictures show the book’s version until this is mended.',
  atLine: (line: number) => `Line ${line}: `,
  endless:
    'Your code ran for two seconds without finishing, and was stopped. Does it have a loop that never ends? If not, this device was busy: try again.',
  workerFailed: 'The worker that runs your code could not be started.',
  notSaved:
    'This browser’s storage is full or blocked, so your work will last only while this page is open. Export it to keep it.',
  export: 'Export',
  exported: (count: number) => (count === 0 ? 'There is no work to export yet.' : `Exported ${pieces(count)}.`),
  imported: (count: number, replaced: string[]) =>
    `Imported ${pieces(count)}.` +
    (replaced.length > 0
      ? ` It replaced your text in ${new Intl.ListFormat('en-GB').format(replaced.map(nameOf))}. “Bring back my previous text”, under the editor, restores yours.`
      : ''),
  notImported: (file: string, cause: string) => `${file} was not imported: ${cause}.`,
  tooLarge: 'a file of work may be at most 5 MiB',

  passed: (cases: number) => `Right on all ${cases} cases.`,
  failed: (passed: number, cases: number) => `Not yet: right on ${passed} of ${cases} cases.`,
  advice: {
    power: 'In JavaScript, `^` is not a power. Write `a ** b`, or `a * a`.',
    assigned:
      '`out = …` leaves the caller’s vector as it was. Set `out[0]`, `out[1]` and `out[2]`, one number at a time.',
    unwritten:
      'Some of `out` was never written. Set `out[0]`, `out[1]` and `out[2]`, or return the vector that you made.',
    fields: 'A vector here has no `.x`, `.y` or `.z`. Its parts are `v[0]`, `v[1]` and `v[2]`.',
  },
  resembles: 'It behaves like a known bug:',
  simplest: 'The simplest case that fails',
  expected: 'Expected',
  actual: 'Yours',
  pictures: { yours: 'Yours', ours: 'Ours', gap: 'The difference' },
  labels: {
    yours: 'The scene, traced with your function',
    ours: 'The scene, traced with ours',
    gap: 'Where the two differ; black if nowhere',
  },
};
