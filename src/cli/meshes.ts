import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { generateTriangles, meshFiles } from '../scene/generated-meshes.ts';
import * as m from '../messages/messages.js';
import { LIMITS } from '../scene/limits.ts';
import { checkObjSize, parseObj } from '../scene/obj/parse.ts';
import { describeLeftOut } from '../scene/obj/wording.ts';
import type { Scene } from '../tracer/description.ts';
import { shareMesh, type JobMesh } from '../jobs/meshes.ts';
import { createMeshData, type Triangles } from '../tracer/shapes/mesh-data.ts';
import { CommandError } from './command-error.ts';
import { explainFailure, naming } from './files.ts';

async function readObj(path: string, file: string): Promise<Triangles> {
  const cannotRead = explainFailure((reason) => m.cli_cannot_read_mesh({ file: path, reason }));
  const status = await stat(path).catch(cannotRead);
  if (!status.isFile()) throw new CommandError(m.cli_mesh_not_file({ file: path }));
  naming(file, () => checkObjSize(status.size));
  const bytes = await readFile(path).catch(cannotRead);
  const { triangles, leftOut } = naming(file, () => parseObj(bytes));
  const sentence = describeLeftOut(leftOut);
  if (sentence) console.error(`raybook: ${m.scene_in_file({ file, sentence })}`);
  return triangles;
}

function pathOf(file: string, scenePath: string): string {
  return resolve(dirname(scenePath), file.replaceAll('\\', '/'));
}

/** The files that a job reads for its scene. */
export function sceneInputs(scene: Scene, scenePath: string, instead?: string): string[] {
  return [scenePath, ...meshFiles(scene).map((file) => instead ?? pathOf(file, scenePath))];
}

/** Reads each file that a scene's meshes name, once. Paths are relative to the scene's own, unless `instead` gives another. */
export async function readMeshes(scene: Scene, scenePath: string, instead?: string): Promise<Map<string, Triangles>> {
  const meshes = new Map<string, Triangles>();
  const files = meshFiles(scene);
  if (instead !== undefined && files.length !== 1)
    throw new CommandError(m.cli_mesh_needs_one({ count: files.length }));
  let count = 0;
  for (const object of scene.objects) {
    if (object.type !== 'mesh' || meshes.has(object.file)) continue;
    const { file } = object;
    const triangles = generateTriangles(file) ?? (await readObj(instead ?? pathOf(file, scenePath), instead ?? file));
    meshes.set(file, triangles);
    count += triangles.corners.length / 3;
    if (count > LIMITS.triangles) throw new CommandError(m.cli_too_many_triangles({ most: LIMITS.triangles }));
  }
  return meshes;
}

/** Builds each mesh's tree, in memory that all the threads read without a copy. */
export function buildMeshes(meshes: Map<string, Triangles>): JobMesh[] {
  return Array.from(meshes, ([file, triangles]) => shareMesh(file, createMeshData(triangles)));
}
