import { InputError } from '../../src/scene/input-error.ts';
import { download } from '../download.ts';
import { words } from './strings.ts';
import { merged, MOST_WORK_BYTES, readWorkFile, writeWorkFile } from '../../src/storage/work-file.ts';
import { readWork, saveWork, workIds } from '../../src/storage/work.ts';

// Both of these return a message for the reader.

export function exportWork(): string {
  const pieces = workIds()
    .map((id) => [id, readWork(id)] as const)
    .filter(([, work]) => work);
  if (pieces.length > 0) download('raybook-work.json', [writeWorkFile(Object.fromEntries(pieces))]);
  return words.exported(pieces.length);
}

/** Imported code is only stored. It runs when the reader presses Run or Check. */
export async function importWork(file: File): Promise<string> {
  try {
    if (file.size > MOST_WORK_BYTES) throw new InputError(words.tooLarge);
    const pieces = Object.entries(readWorkFile(new Uint8Array(await file.arrayBuffer())));
    const replaced = pieces.filter(([id, { text }]) => (readWork(id)?.text ?? text) !== text).map(([id]) => id);
    const saved = pieces.map(([id, work]) => saveWork(id, merged(readWork(id), work)));
    return saved.every(Boolean) ? words.imported(pieces.length, replaced) : words.notSaved;
  } catch (error) {
    if (error instanceof InputError) return words.notImported(file.name, error.message);
    throw error;
  }
}
