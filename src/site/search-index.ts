import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';

/** Indexes the built pages for the search dialog. */
export const searchIndex: AstroIntegration = {
  name: 'raybook-search',
  hooks: {
    async 'astro:build:done'({ dir }) {
      const created = await createIndex({ excludeSelectors: ['mjx-assistive-mml'] });
      const added = await created.index?.addDirectory({ path: fileURLToPath(dir) });
      const written = await created.index?.writeFiles({ outputPath: fileURLToPath(new URL('pagefind', dir)) });
      await close();
      const errors = [created, added, written].flatMap((step) => step?.errors ?? []);
      if (errors.length > 0) throw new Error(`The search index failed: ${errors.join('; ')}`);
    },
  },
};
