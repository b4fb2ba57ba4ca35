// Compiles the SIMD kernel into a module that holds its bytes, so that Node and every bundler load it alike.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Files {
  stderr: NodeJS.WriteStream;
  readFile: (name: string, folder: string) => string | null;
  writeFile: (name: string, bytes: Uint8Array, folder: string) => void;
}

/** Its own types would change those of every array in the project, so the type checker must not follow this import. */
const COMPILER: string = 'assemblyscript/asc';
const { main } = (await import(COMPILER)) as {
  main: (options: string[], files: Files) => Promise<{ error: Error | null }>;
};

/**
 * 32 MiB, which takes no room until it is used, and holds 400,000 triangles. Growing it detaches a buffer, and V8 then
 * checks for that at every access to any typed array.
 */
const PAGES = '512';
const OPTIONS = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'minimal', '--use', 'abort='];

const { error } = await main(
  ['boxes.ts', '--baseDir', 'src/fast/kernel', '-o', 'compiled.ts', '--initialMemory', PAGES, ...OPTIONS],
  {
    stderr: process.stderr,
    // TypeScript allows no decorator on a function, so the source cannot say this itself.
    readFile: (name, folder) =>
      name.endsWith('.ts') ? readFileSync(join(folder, name), 'utf8').replace(/^function /gm, '@inline $&') : null,
    writeFile: (name, bytes, folder) =>
      writeFileSync(join(folder, name), `export const KERNEL = new Uint8Array([${bytes.toString()}]);\n`),
  },
);
if (error) throw error;
