import { defineConfig } from 'vitest/config';
import { scenePlugin } from './src/site/scene-plugin.ts';

export default defineConfig({
  plugins: [scenePlugin],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
