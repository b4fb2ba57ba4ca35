import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { presetNamed, presetNames, type Preset } from '../courses/scenes.ts';
import { InputError } from '../scene/input-error.ts';
import { LIMITS } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';

/** Turns a refusal by the system into a message that starts with `action`. */
export function explainFailure(action: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const reason = getSystemErrorMap().get(error.errno ?? 0)?.[1];
    throw reason ? new InputError(`${action}: ${reason}`) : error;
  };
}

/** Puts a file's name in front of each line of any complaint about its contents. */
export function naming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message.replace(/^/gm, () => `${file}: `)) : error;
  }
}

/** Reads a file or a pipe. One past the limit is refused, by its size where it has one. */
export async function readUpTo(file: string, most: number, kind: string): Promise<Uint8Array> {
  const cannotRead = explainFailure(`cannot read ${file}`);
  const tooLarge = new InputError(`${file}: ${kind} may be at most ${most / 2 ** 20} MiB`);
  if ((await stat(file).catch(cannotRead)).size > most) throw tooLarge;
  const bytes = await buffer(createReadStream(file, { end: most, highWaterMark: 2 ** 22 })).catch(cannotRead);
  if (bytes.length > most) throw tooLarge;
  return bytes;
}

/** Reads a scene file, or takes the built-in scene of that name if there is no such file. */
export async function loadScene(source: string): Promise<Preset> {
  if (!existsSync(source) || (await stat(source)).isDirectory()) {
    const preset = presetNamed(source);
    if (preset) return preset;
    throw new InputError(`${source} is neither a file nor a built-in scene (${presetNames.join(', ')})`);
  }

  const bytes = await readUpTo(source, LIMITS.fileBytes, 'a scene');
  return { scene: naming(source, () => parseScene(bytes)) };
}
