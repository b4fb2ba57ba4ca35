import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { packMesh, type PackedMesh } from '../../src/lessons/packed-mesh.ts';
import { InputError } from '../../src/scene/input-error.ts';
import { checkObjSize, parseObj } from '../../src/scene/obj/parse.ts';
import { createMeshData } from '../../src/tracer/shapes/mesh-data.ts';

export type ObjReply = { problem: string } | { mesh: PackedMesh; bounds: number[]; note: string | undefined };

async function read(file: Blob, name: string): Promise<ObjReply> {
  try {
    checkObjSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { triangles, note } = parseObj(bytes);
    const data = createMeshData(triangles);
    // The browser's own SHA-256 is withheld from a page on plain http.
    return { mesh: packMesh(name, bytesToHex(sha256(bytes)), data), bounds: [...data.bvh.boxes.subarray(0, 6)], note };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

addEventListener('message', ({ data: { job, task } }: MessageEvent<{ job: Blob; task: string }>) => {
  read(job, task).then((reply) => postMessage(reply), reportError);
});
