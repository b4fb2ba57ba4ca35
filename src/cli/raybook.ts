#!/usr/bin/env node
import { version } from '../../package.json';
import { InputError } from '../scene/input-error.ts';
import { sceneNames } from '../scene/library.ts';
import { buffers } from '../tracer/buffers.ts';
import { render } from './render.ts';
import { serve } from './serve.ts';

const HELP = `Usage
  raybook [--port N]                serve the book on this computer
  raybook render SCENE --out FILE   trace a scene to a .png, .ppm or .pfm file

SCENE is a JSON file, or one of: ${sceneNames.join(', ')}

Options for render
  --buffer NAME           what to draw (default: color)
  --width W --height H    the size; one alone keeps the proportions
  --threads N             how many threads (default: one per core)
  --stats                 print times and the number of rays, as JSON

Buffers: ${Object.keys(buffers).join(', ')}`;

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) console.log(HELP);
  else if (command === '--version') console.log(version);
  else if (command === 'render') await render(rest);
  else if (command === undefined || command.startsWith('-')) await serve(args);
  else throw new InputError(`"${command}" is not a command. See raybook --help.`);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`raybook: ${error.message}`.replaceAll('\n', '\n         '));
  process.exitCode = 2;
}
