import { availableParallelism, cpus } from 'node:os';
import { povray, size, threads } from './command.ts';
import { cycles } from './cycles.ts';
import { features } from './features.ts';
import { opening } from './first-picture.ts';
import { memory } from './memory.ts';
import { canvases, dragging } from './pages.ts';
import { doctor, playground } from './tools.ts';
import { trees } from './trees.ts';

const PARTS = {
  povray,
  cycles,
  threads,
  size,
  trees,
  canvases,
  dragging,
  opening,
  memory,
  doctor,
  playground,
  features,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const name of chosen) await PARTS[name]();
