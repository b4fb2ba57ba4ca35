import { readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';

/** The files that each script imports at once, and the script of each chapter's model. */
const imports = new Map<string, string[]>();
const models = new Map<string, string>();

const noteChunks: Plugin = {
  name: 'raybook-note-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle).filter((each) => each.type === 'chunk')) {
      imports.set(chunk.fileName, chunk.imports);
      const model = /components\/chapters\/([^/]+)\/index\.tsx$/.exec(chunk.facadeModuleId ?? '')?.[1];
      if (model) models.set(model, chunk.fileName);
    }
  },
};

/** Every script that a page is certain to run. */
function scriptsOf(html: string): Set<string> {
  const own = [...imports.keys()].filter((file) => html.includes(`${file}"></script>`));
  const model = models.get(/<body data-model="([^"]+)"/.exec(html)?.[1] ?? '');
  const files = new Set(model ? [...own, model] : own);
  for (const file of files) imports.get(file)?.forEach((each) => files.add(each));
  return files;
}

/** Names a page's scripts in its head. A browser would otherwise find them in four rounds, after reading the whole page. */
export function preloadScripts(base: string): AstroIntegration {
  return {
    name: 'raybook-preload',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [noteChunks] } }),
      async 'astro:build:done'({ dir, pages }) {
        for (const { pathname } of pages.filter((page) => !page.pathname.startsWith('404'))) {
          const file = new URL(`${pathname}index.html`, dir);
          const html = await readFile(file, 'utf8');
          const links = Array.from(
            scriptsOf(html),
            (each) => `<link rel="modulepreload" href="${base}${each}" fetchpriority="low">`,
          );
          await writeFile(
            file,
            html.replace('</head>', () => `${links.join('')}</head>`),
          );
        }
      },
    },
  };
}
