import { mapArrays, type MeshArray, type MeshData } from '../tracer/shapes/mesh-data.ts';

/** A mesh with its arrays in blobs, which pass between threads without being copied. */
export interface PackedMesh {
  /** What a scene calls it in `file`. No two meshes share one. */
  name: string;
  /** The mesh with every array empty. */
  outline: MeshData;
  blobs: Blob[];
}

export function packMesh(name: string, data: MeshData): PackedMesh {
  const blobs: Blob[] = [];
  const outline = mapArrays(data, <Values extends MeshArray>(values: Values) => {
    blobs.push(new Blob([values as BlobPart]));
    return values.slice(0, 0) as Values;
  });
  return { name, outline, blobs };
}

let latest: { name: string; data: MeshData } | undefined;

/** Each thread keeps the last mesh that it unpacked. */
export async function unpackMesh({ name, outline, blobs }: PackedMesh): Promise<MeshData> {
  if (latest?.name === name) return latest.data;
  const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
  const data = mapArrays(
    outline,
    (empty) => new (empty.constructor as new (from?: ArrayBuffer) => typeof empty)(buffers.shift()),
  );
  latest = { name, data };
  return data;
}
