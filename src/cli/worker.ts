import { parentPort } from 'node:worker_threads';
import { prepareRender } from '../render/job.ts';
import { tileServer } from '../render/tile.ts';

const serve = tileServer(prepareRender);

parentPort?.on('message', (message: Parameters<typeof serve>[0]) => {
  const tile = serve(message);
  parentPort?.postMessage(tile, [tile.data.buffer]);
});
