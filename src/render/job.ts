import { buffers, type BufferName } from '../tracer/buffers.ts';
import type { Scene } from '../tracer/description.ts';
import { createTracer, type Tracer } from '../tracer/tracer.ts';
import type { Program } from './tile.ts';

export interface RenderJob {
  scene: Scene;
  buffer: BufferName;
}

export function prepareRender({ scene, buffer }: RenderJob, tracer: Tracer = createTracer(scene)): Program {
  return { tracer, buffer: buffers[buffer](tracer, scene) };
}
