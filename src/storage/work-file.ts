import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { InputError } from '../scene/input-error.ts';
import { parseJson } from '../scene/json.ts';
import { keeping, versionsOf, type Work } from './work.ts';

export const MOST_WORK_BYTES = 5 * 2 ** 20;
const FORMAT = 'raybook-work';

const piece = z.object({
  text: z.string(),
  solved: z.boolean().optional(),
  previous: z.string().optional(),
  earlier: z.array(z.string()).optional(),
});
const head = z.object({ format: z.literal(FORMAT), version: z.unknown(), work: z.unknown() });

export function writeWorkFile(work: Record<string, Work | undefined>): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, work: z.record(z.string(), piece).parse(work) }, null, 2)}\n`;
}

/** Reads an exported file whole, or throws an InputError. */
export function readWorkFile(bytes: Uint8Array): Record<string, Work> {
  const document = parseJson(legacyHookDecode(bytes));
  const { data: file } = head.safeParse(document.value);
  if (!file) throw new InputError('it is not a file of work exported from Raybook');
  if (file.version !== 1)
    throw new InputError(`it has version ${JSON.stringify(file.version)}, and this edition reads only version 1`);
  const { data, error } = z.record(z.string(), piece).safeParse(file.work);
  if (data) return data;
  const path = ['work', ...(error.issues[0]?.path ?? [])] as string[];
  throw new InputError(`line ${document.lineOf(path)}: ${z.core.toDotPath(path)} is damaged`);
}

/** Imported text takes over. What it replaces is kept, and nothing solved becomes unsolved. */
export function merged(old: Work | undefined, imported: Work): Work {
  if (!old) return imported;
  const replaced = old.text === imported.text ? [] : [old.text];
  return keeping({ ...imported, solved: old.solved === true || imported.solved }, ...replaced, ...versionsOf(old));
}
