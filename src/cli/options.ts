import { parseArgs, type ParseArgsConfig } from 'node:util';
import { InputError } from '../scene/input-error.ts';
import { wholeNumber } from '../scene/schema.ts';

export function readOptions<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new InputError(`${cause}. See raybook --help.`);
  }
}

export function wholeOption(name: string, text: string, least: number, most: number): number {
  const result = wholeNumber(least, most).safeParse(/^\d+$/.test(text) ? Number(text) : text);
  if (result.success) return result.data;
  throw new InputError(`--${name} ${result.error.issues[0]?.message}, not "${text}"`);
}
