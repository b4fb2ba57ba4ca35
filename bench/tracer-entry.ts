export { parseObj } from '../src/scene/obj/parse.ts';
export { parseScene } from '../src/scene/parse.ts';
export { createMeshData } from '../src/tracer/shapes/mesh-data.ts';
export { createTracer } from '../src/tracer/tracer.ts';
export { newFacePoint } from '../src/tracer/shapes/shape.ts';
export { fusedInstance } from '../src/fast/fused-search.ts';
export { specialize } from '../src/fast/specialize.ts';
