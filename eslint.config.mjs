import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Each folder may import only from those before it. */
const LAYERS = [
  ...[
    'tracer',
    'fast',
    'messages',
    'editions',
    'scene',
    'image',
    'workers',
    'render',
    'bugs',
    'checkpoints',
    'courses',
    'variants',
  ],
  ...['jobs', 'inspector', 'doctor', 'exercises', 'problems', 'reader-code', 'storage', 'translate', 'starter'],
  'prerender',
].map((name) => `src/${name}`);
/** These stand on the layers, and each may import from the others that it lists. */
const TOPS = {
  'src/build': [],
  'src/launcher': [],
  'src/cli': ['src/build'],
  components: [],
  content: [],
  'src/site': ['components', 'content'],
};

const importDirection = [...LAYERS, ...Object.keys(TOPS)].map((folder, index, all) => {
  const allowed = [...LAYERS.slice(0, index), folder, ...(TOPS[folder] ?? [])];
  const barred = all.filter((other) => !allowed.includes(other)).map((other) => other.replace('src/', ''));
  const regex = `^(\\.\\./)+(src/)?(${barred.join('|')})/`;
  const patterns = [{ regex, message: 'See "Layers" in docs/architecture.md.' }];
  if (index === 0) patterns.push({ regex: '^(?!\\.|gl-matrix$)', message: 'The tracer uses gl-matrix alone.' });
  return { files: [`${folder}/**/*.{ts,tsx,mjs,astro}`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  globalIgnores(['dist', 'build', '.astro', '.editions', '.node', 'src/messages', 'src/fast/kernel/compiled.ts']),
  js.configs.recommended,
  {
    files: ['{src,components}/**/*.{ts,tsx,mjs}'],
    // It imports files that only a starter has, so a test checks its types there.
    ignores: ['src/starter/files/ts/main.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{src,components}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // These index typed arrays in hot loops, where a check for undefined would only cost time.
  {
    files: ['src/{tracer,checkpoints,starter,translate,fast,scene,image,render,build,doctor}/**', 'src/bugs/hits.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  // These stand in for stages, and so take parameters that they do not need.
  {
    files: ['src/starter/program/**'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['{test,bench}/**', 'src/starter/files/ts/main.ts', '**/*.astro', '*.mjs'],
    extends: [ts.configs.recommended],
    rules: { 'no-undef': 'off' },
  },
  astro.configs.recommended,
  importDirection,
);
