import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../scene/input-error.ts';
import { explainFailure } from './files.ts';
import { readOptions, wholeOption } from './options.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4321;
/** Relative to the compiled command. */
const SITE_FOLDER = '../dist';

function bookServer(folder: string, base: string): Server {
  // `dev` looks at the disk on every request, so a rebuild is served without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    const notFound = (): void => {
      const page = join(folder, '404.html');
      response.writeHead(404, { 'content-type': 'text/html;charset=utf-8' });
      response.end(existsSync(page) ? readFileSync(page) : 'Not found');
    };
    const url = request.url ?? '/';
    if (url.startsWith(base)) files(Object.assign(request, { url: url.slice(base.length - 1) }), response, notFound);
    else response.writeHead(302, { location: base }).end();
  });
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, HOST), 'listening');
}

export async function serve(args: string[]): Promise<void> {
  const { values } = readOptions({ args, options: { port: { type: 'string' } } });
  const port = values.port === undefined ? undefined : wholeOption('port', values.port, 0, 65535);
  const folder = fileURLToPath(new URL(SITE_FOLDER, import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) throw new InputError('the book has not been built. Run npm run build.');

  const base = import.meta.env.BASE_URL;
  const server = bookServer(folder, base);
  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, port).catch(explainFailure(`cannot serve on port ${port}`));
  console.log(`Raybook is at http://${HOST}:${(server.address() as AddressInfo).port}${base}`);
}
