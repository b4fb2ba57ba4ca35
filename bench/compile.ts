import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { fusePlugin } from '../src/build/fuse/plugin.ts';

/** Bundles a module as the workers are bundled, and imports it. */
export async function compile(entry, outDir) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [fusePlugin],
    ssr: { noExternal: true },
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    build: { ssr: entry, outDir, rolldownOptions: { output: { topLevelVar: false, entryFileNames: 'bundle.mjs' } } },
  });
  return import(pathToFileURL(join(outDir, 'bundle.mjs')).href);
}
