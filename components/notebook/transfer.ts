import * as m from '../../src/messages/messages.js';
import { JsonError } from '../../src/scene/json-problems.ts';
import { andList } from '../../src/scene/lists.ts';
import { download } from '../download.ts';
import { describeWorkFileProblems } from '../../src/storage/work-file-wording.ts';
import { merged, MOST_WORK_BYTES, readWorkFile, WorkFileError, writeWorkFile } from '../../src/storage/work-file.ts';
import { readWork, saveWork, workIds } from '../../src/storage/work.ts';

function nameOf(id: string): string {
  const [kind = '', ...path] = id.split('/');
  return m.transfer_piece({ kind, names: andList(path.at(-1)?.split('+') ?? []) });
}

// Both of these return a message for the reader.

export function exportWork(): string {
  const pieces = workIds()
    .map((id) => [id, readWork(id)] as const)
    .filter(([, work]) => work);
  if (pieces.length === 0) return m.transfer_nothing_to_export();
  download('raybook-work.json', [writeWorkFile(Object.fromEntries(pieces))]);
  return m.transfer_exported({ count: pieces.length });
}

/** Imported code is only stored. It runs when the reader presses Run or Check. */
export async function importWork(file: File): Promise<string> {
  try {
    if (file.size > MOST_WORK_BYTES)
      throw new WorkFileError({ id: 'transfer-too-large', mebibytes: MOST_WORK_BYTES / 2 ** 20 });
    const pieces = Object.entries(readWorkFile(new Uint8Array(await file.arrayBuffer())));
    const replaced = pieces.filter(([id, { text }]) => (readWork(id)?.text ?? text) !== text).map(([id]) => id);
    const saved = pieces.map(([id, work]) => saveWork(id, merged(readWork(id), work)));
    if (!saved.every(Boolean)) return m.editor_not_saved();
    if (replaced.length === 0) return m.transfer_imported({ count: pieces.length });
    return m.transfer_imported_replacing({ count: pieces.length, replaced: andList(replaced.map(nameOf)) });
  } catch (error) {
    if (!(error instanceof WorkFileError || error instanceof JsonError)) throw error;
    return m.transfer_not_imported({ file: file.name, sentence: describeWorkFileProblems(error.problems) });
  }
}
