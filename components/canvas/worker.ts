import { prepareFigure } from '../../src/lessons/figure-job.ts';
import { tileServer } from '../../src/render/tile.ts';

const serve = tileServer(prepareFigure);

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof serve>[0]>) => {
  const tile = serve(data);
  postMessage(tile, { transfer: [tile.data.buffer] });
});
