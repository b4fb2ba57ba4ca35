import { KERNEL } from './kernel/compiled.ts';

/** A block's address, a ray's origin and direction, and its mint and maxt. */
type BoxTest = (...numbers: [number, number, number, number, number, number, number, number, number]) => number;

/** What `kernel/boxes.ts` exports. */
interface Kernel {
  memory: WebAssembly.Memory;
  allocate: (bytes: number) => number;
  release: (block: number) => void;
  boxesEntered: BoxTest;
  firstLeaf: BoxTest;
  nextLeaf: (block: number, maxt: number) => number;
}

/** A browser's strictest setting turns WebAssembly off, and `ulimit -v` denies it the addresses that it reserves. */
function startKernel(): Kernel | undefined {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(KERNEL)).exports as unknown as Kernel;
  } catch {
    return undefined;
  }
}

const kernel = startKernel();
/** Without the kernel there are no blocks, and so nothing calls these. */
export const { boxesEntered, firstLeaf, nextLeaf } = kernel ?? ({} as Kernel);

const owners = new FinalizationRegistry((block: number) => kernel?.release(block));

/** Some of the kernel's memory, which is given back when its owner is collected. */
export function allocateBlock(owner: object, bytes: number): { address: number; memory: ArrayBuffer } | undefined {
  if (!kernel) return undefined;
  const address = kernel.allocate(bytes);
  owners.register(owner, address);
  return { address, memory: kernel.memory.buffer };
}
