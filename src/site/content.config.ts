import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

export const collections = {
  reference: defineCollection({
    loader: glob({ base: 'content/reference', pattern: '*.mdx' }),
    schema: z.strictObject({ title: z.string(), summary: z.string() }),
  }),
  chapters: defineCollection({
    loader: glob({ base: 'content/chapters', pattern: '*.mdx' }),
    schema: z.strictObject({
      number: z.int().positive(),
      part: z.int().positive(),
      title: z.string(),
      /** One sentence, shown under the title and in the contents. */
      summary: z.string(),
    }),
  }),
};
