import { signal } from '@preact/signals';
import { delMany, get, keys, set } from 'idb-keyval';
import type { PackedMesh } from '../../src/lessons/packed-mesh.ts';
import type { ObjReply } from '../canvas/obj-worker.ts';
import { readObj } from '../canvas/read-obj.ts';

// A file is kept under a key made from its contents. Each scene says which key each of its names stands for.

export function keyOf(hash: string): string {
  return `raybook-obj:${hash}`;
}

/** The meshes that have been read, by key, each with the file that it came from. */
export const brought = signal(new Map<string, { file: Blob; mesh: PackedMesh }>());
/** The keys being looked for in the store. */
export const loading = signal<string[]>([]);

async function load(file: Blob, key?: string): Promise<ObjReply> {
  const reply = await readObj(file, '');
  if ('mesh' in reply)
    brought.value = new Map(brought.peek()).set(key ?? keyOf(reply.mesh.key), { file, mesh: reply.mesh });
  return reply;
}

/** Reads a mesh, and keeps its file for the next visit. `kept` says whether the browser allowed that. */
export async function bringMesh(file: Blob): Promise<ObjReply & { kept: boolean }> {
  const reply = await load(file);
  if ('problem' in reply) return { ...reply, kept: false };
  // A copy, since a stored File may only point at the one on disk.
  const kept = await file
    .arrayBuffer()
    .then((bytes) => set(keyOf(reply.mesh.key), new Blob([bytes])))
    .then(
      () => true,
      () => false,
    );
  return { ...reply, kept };
}

const recalls = new Map<string, Promise<void>>();

async function recall(key: string): Promise<void> {
  loading.value = [...loading.peek(), key];
  try {
    const file = await get<Blob>(key);
    if (file) await load(file, key);
  } catch {
    // Storage is blocked, so the scene asks for the file.
  }
  loading.value = loading.peek().filter((each) => each !== key);
}

/** Loads the meshes that were kept on an earlier visit. Resolves once each is here, or known not to be. */
export async function recallMeshes(wanted: string[]): Promise<void> {
  for (const key of wanted) if (!recalls.has(key) && !brought.peek().has(key)) recalls.set(key, recall(key));
  await Promise.all(wanted.flatMap((key) => recalls.get(key) ?? []));
}

/** Deletes the kept files, but for those whose keys `used` gives. */
export async function forgetMeshes(used: () => string[]): Promise<void> {
  const all = (await keys<string>()).filter((key) => /^raybook-(obj|mesh):/.test(key));
  const spared = new Set(used());
  await delMany(all.filter((key) => !spared.has(key)));
}
