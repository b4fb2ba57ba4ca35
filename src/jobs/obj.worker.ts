import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { packMesh, type JobMesh } from './meshes.ts';
import { InputError } from '../scene/input-error.ts';
import { checkObjSize, parseObj } from '../scene/obj/parse.ts';
import { createMeshData } from '../tracer/shapes/mesh-data.ts';
import { serveInBrowser } from '../workers/serve-in-browser.ts';

export type ObjReply = { problem: string } | { mesh: JobMesh; bounds: number[]; note: string | undefined };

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

serveInBrowser((file: Blob) => (name: string) => read(file, name));
