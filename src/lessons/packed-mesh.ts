import { mapArrays, type MeshArray, type MeshData } from '../tracer/shapes/mesh-data.ts';

/** A mesh with its arrays in blobs, which pass between threads without being copied. */
export interface PackedMesh {
  /** What a scene calls it in `file`. */
  name: string;
  /** The SHA-256 of its file, which tells it from another mesh of the same name. */
  key: string;
  /** The mesh with every array empty. */
  outline: MeshData;
  blobs: Blob[];
}

export function packMesh(name: string, key: string, data: MeshData): PackedMesh {
  const blobs: Blob[] = [];
  const outline = mapArrays(data, <Values extends MeshArray>(values: Values) => {
    blobs.push(new Blob([values as BlobPart]));
    return values.slice(0, 0) as Values;
  });
  return { name, key, outline, blobs };
}

async function unpack({ outline, blobs }: PackedMesh): Promise<MeshData> {
  const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
  return mapArrays(
    outline,
    (empty) => new (empty.constructor as new (from?: ArrayBuffer) => typeof empty)(buffers.shift()),
  );
}

let kept = new Map<string, MeshData>();

/** The meshes by their files' names. Each thread keeps the last ones that it unpacked. */
export async function unpackMeshes(meshes: PackedMesh[]): Promise<Map<string, MeshData>> {
  const unpacked = await Promise.all(
    meshes.map(async (mesh) => [mesh, kept.get(mesh.key) ?? (await unpack(mesh))] as const),
  );
  if (meshes.length > 0) kept = new Map(unpacked.map(([{ key }, data]) => [key, data]));
  return new Map(unpacked.map(([{ name }, data]) => [name, data]));
}
