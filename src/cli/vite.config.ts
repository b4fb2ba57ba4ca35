import { defineConfig, type EnvironmentOptions } from 'vite';
import { fusePlugin } from '../build/fuse/plugin.ts';
import { basePath } from '../build/base-path.ts';

/** Each entry is a file of its own with `const` kept, since the optimiser trusts only constants. */
function bundle(name: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true },
    build: {
      target: 'node20',
      outDir: 'build',
      emptyOutDir: false,
      rolldownOptions: { input: `src/cli/${name}.ts`, output: { topLevelVar: false } },
    },
  };
}

/** Compiles the command and its libraries into plain JavaScript that needs only Node 20. */
export default defineConfig({
  base: basePath,
  plugins: [fusePlugin],
  publicDir: false,
  logLevel: 'warn',
  // The main entry of jsonc-parser loads its parts at run time, where a bundler cannot follow.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  environments: { command: bundle('raybook'), worker: bundle('worker'), doctor: bundle('doctor-worker') },
  builder: {
    async buildApp(builder) {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (['command', 'worker', 'doctor'].includes(name)) await builder.build(environment);
      }
    },
  },
});
