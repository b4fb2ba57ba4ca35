import { buffers, type BufferName } from '../tracer/buffers.ts';
import type { Scene } from '../tracer/description.ts';
import type { MeshData } from '../tracer/shapes/mesh-data.ts';
import { createTracer } from '../tracer/tracer.ts';
import type { Program } from './tile.ts';

export interface RenderJob {
  scene: Scene;
  buffer: BufferName;
  /** The data for each `file` that the scene's meshes name. */
  meshes?: ReadonlyMap<string, MeshData>;
}

export function prepareRender({ scene, buffer, meshes }: RenderJob): Program {
  const tracer = createTracer(scene, meshes && { meshes: (file) => meshes.get(file)! });
  return { tracer, buffer: buffers[buffer](tracer, scene) };
}
