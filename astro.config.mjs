import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import { fusePlugin } from './src/build/fuse/plugin.ts';
import { basePath } from './src/editions/base-path.ts';
import { edition } from './src/editions/editions.ts';
import { translation } from './src/site/edition.ts';
import { mathPlugin } from './src/site/math-plugin.ts';
import { offline } from './src/site/offline/integration.ts';
import { preloadScripts } from './src/site/preload.ts';
import { scenePlugin } from './src/site/scene-plugin.ts';
import { searchIndex } from './src/site/search-index.ts';

export default defineConfig({
  ...(process.env['SITE_ORIGIN'] && { site: process.env['SITE_ORIGIN'] }),
  base: basePath + edition.folder,
  outDir: `./dist/${edition.folder}`,
  srcDir: './src/site',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [translation, mdx(), searchIndex, preloadScripts(basePath + edition.folder), offline],
  markdown: {
    syntaxHighlight: false,
    processor: satteri({ features: { math: true, attributes: true }, mdastPlugins: [mathPlugin] }),
  },
  vite: {
    plugins: [scenePlugin],
    worker: {
      format: 'es',
      plugins: () => [fusePlugin],
      rolldownOptions: { output: { topLevelVar: false } },
    },
    optimizeDeps: {
      include: [
        'gl-matrix',
        'preact',
        'preact/hooks',
        'preact/jsx-runtime',
        '@preact/signals',
        'acorn',
        'sucrase',
        'earcut',
        'fast-png',
      ],
    },
  },
});
