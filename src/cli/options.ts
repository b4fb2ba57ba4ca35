import { parseArgs, type ParseArgsConfig } from 'node:util';
import * as m from '../messages/messages.js';
import { CommandError } from './command-error.ts';

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

/** The checks of `parseArgs` in strict mode, whose own messages are in English only. */
function complaintAbout(token: Token, { options = {}, allowPositionals }: ParseArgsConfig): string | undefined {
  if (token.kind === 'positional' && !allowPositionals) return m.cli_unexpected_argument({ argument: token.value });
  if (token.kind !== 'option') return undefined;
  const { name, rawName: option, value, inlineValue } = token;
  if (!Object.hasOwn(options, name)) return m.cli_unknown_option({ option });
  if (options[name]?.type === 'boolean') return value === undefined ? undefined : m.cli_value_unwanted({ option });
  if (value === undefined) return m.cli_value_missing({ option });
  return !inlineValue && /^-./.test(value) ? m.cli_value_ambiguous({ option }) : undefined;
}

export function readOptions<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  const { args, options }: ParseArgsConfig = config;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    const complaint = complaintAbout(token, config);
    if (complaint) throw new CommandError(complaint);
  }
  return parseArgs(config);
}

export function wholeOption(name: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new CommandError(m.cli_not_whole({ name, least, most, text }));
}
