import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { scenePlugin } from './src/site/scene-plugin.ts';

export default defineConfig({
  plugins: [scenePlugin],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Vitest leaves one core free, which on two would mean one file at a time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
