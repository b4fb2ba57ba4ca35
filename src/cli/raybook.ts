#!/usr/bin/env node
import { version } from '../../package.json';
import { bugIds } from '../bugs/index.ts';
import { presetNames } from '../courses/scenes.ts';
import { InputError } from '../scene/input-error.ts';
import { buffers } from '../tracer/buffers.ts';
import { doctor } from './doctor.ts';
import { render } from './render.ts';
import { serve } from './serve.ts';

/** Names with commas between, in lines that fit a terminal. */
function listed(names: string[]): string {
  return names.join(', ').replace(/(.{1,76})(?: |$)/g, '\n  $1');
}

const HELP = `Usage
  raybook [--port N]                   serve the book on this computer
  raybook render SCENE --out FILE      trace to a .png, .ppm or .pfm file
  raybook doctor IMAGE --scene SCENE   find the bug in your own render

SCENE is a JSON file, or one of:${listed(presetNames)}

Options for render
  --buffer NAME           what to draw (default: color)
  --width W --height H    the size; one alone keeps the proportions
  --bug ID                render with a classic bug; repeat it for more
  --threads N             how many threads (default: one per core, memory allowing)
  --stats                 print times and the number of rays, as JSON

Options for doctor
  --json                  print the diagnosis as JSON
  --diff FILE             save a .png or .ppm of where the pictures differ

Option for both
  --mesh FILE             the OBJ file to use in the place of the scene's

Buffers:${listed(Object.keys(buffers))}

Bugs:${listed(bugIds)}`;

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) console.log(HELP);
  else if (command === '--version') console.log(version);
  else if (command === 'render') await render(rest);
  else if (command === 'doctor') await doctor(rest);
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
