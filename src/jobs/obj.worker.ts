import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { packMesh, type JobMesh } from './meshes.ts';
import { checkObjSize, parseObj } from '../scene/obj/parse.ts';
import { ObjError, type LeftOut, type ObjProblem } from '../scene/obj/problems.ts';
import { createMeshData } from '../tracer/shapes/mesh-data.ts';
import { serveInBrowser } from '../workers/serve-in-browser.ts';

export type ObjReply = { problems: ObjProblem[] } | { mesh: JobMesh; bounds: number[]; leftOut: LeftOut[] };

async function read(file: Blob, name: string): Promise<ObjReply> {
  try {
    checkObjSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { triangles, leftOut } = parseObj(bytes);
    const data = createMeshData(triangles);
    // The browser's own SHA-256 is withheld from a page on plain http.
    return {
      mesh: packMesh(name, bytesToHex(sha256(bytes)), data),
      bounds: [...data.bvh.boxes.subarray(0, 6)],
      leftOut,
    };
  } catch (error) {
    if (error instanceof ObjError) return { problems: error.problems };
    throw error;
  }
}

serveInBrowser((file: Blob) => (name: string) => read(file, name));
