import { mat4, vec3 } from 'gl-matrix';
import type { Camera } from '../tracer/camera/camera.ts';
import type { ImageDescription, ToneMap, Triple } from '../tracer/description.ts';
import { newRay } from '../tracer/ray.ts';
import { accumulate, type Sample } from '../tracer/sampling/sample-ray.ts';
import { newFacePoint } from '../tracer/shapes/shape.ts';
import type { Swap } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newMat4, newVec3, type Vec3 } from '../tracer/vectors.ts';
import { optionsFor } from '../jobs/tracer-options.ts';
import { createTracer } from '../tracer/tracer.ts';
import type { Job } from '../jobs/job.ts';
import { loadAssets } from '../jobs/assets.ts';
import { pathRecorders } from './path-recorder.ts';
import type { PathRecord } from './path-records.ts';
import { cameraRecorder, copy, recorders, type Recording } from './recorder.ts';
import type { CameraRecord, Inspection, RayRecord, Traced } from './records.ts';
import { sketchMeshes } from './sketch.ts';

export interface Spot {
  i: number;
  j: number;
  sample: number;
}

/** Reads the steps between a screen position and its ray off the camera's matrices. */
function cameraSteps(
  camera: Camera,
  { screen = [NaN, NaN], pinhole = [NaN, NaN, NaN], lens }: Recording,
): CameraRecord {
  const clipFromScreen = mat4.invert(newMat4(), camera.screenFromClip) ?? newMat4();
  const ndc = vec3.transformMat4(newVec3(), [...screen, 0], clipFromScreen) as Vec3;
  const inWorld = vec3.scaleAndAdd(newVec3(), camera.eye, pinhole, 1 / Math.abs(vec3.dot(pinhole, camera.f))) as Vec3;
  const inCamera = vec3.transformMat4(newVec3(), inWorld, camera.cameraFromWorld) as Vec3;
  return { screen, ndc: [ndc[0], ndc[1]], inCamera: copy(inCamera), inWorld: copy(inWorld), ...(lens && { lens }) };
}

/** The search reports only hits nearer than its best so far, so each object is asked again on its own. */
function fillInDistances(tracer: Tracer, root: RayRecord): void {
  const { stages, world } = tracer;
  const shapes = new Map(world.shapes.map((shape) => [shape.index, shape]));
  const visit = (record: RayRecord): void => {
    const ray = { ...newRay(), origin: newVec3(record.origin), direction: newVec3(record.direction) };
    for (const test of record.tested) {
      const shape = shapes.get(test.object);
      if (shape) test.t = stages.intersect(ray, shape, false, newFacePoint());
    }
    record.children.forEach(visit);
  };
  visit(root);
}

/** How many of a pixel's paths are recorded beside the chosen one. */
const OTHER_PATHS = 6;

/** Traces one sample of the pixel, with these swaps on top. */
type TraceWith = (swaps: Swap[], sample: number) => void;

function recordTree(trace: TraceWith, recording: Recording, sample: number, plain: Tracer): Traced {
  trace(recorders(recording), sample);
  if (!recording.root) throw new Error('No ray was cast');
  fillInDistances(plain, recording.root);
  return { ray: recording.root };
}

function recordPaths(trace: TraceWith, recording: Recording, sample: number, { sampler }: Tracer): Traced {
  function record(index: number, ...swaps: Swap[]): PathRecord {
    const path = { vertices: [] };
    trace([...swaps, ...pathRecorders(path)], index);
    return path;
  }
  const first = Array.from({ length: Math.min(sampler.count, OTHER_PATHS + 1) }, (_, index) => index);
  const others = first.filter((index) => index !== sample).slice(0, OTHER_PATHS);
  return { path: record(sample, cameraRecorder(recording)), others: others.map((index) => record(index)) };
}

/** The way from all of a pixel's samples to its bytes. */
function develop(
  tracer: Tracer,
  { gamma, exposure = 0, toneMap = 'none' }: ImageDescription,
  { i, j }: Spot,
): Pick<Inspection, 'samples' | 'color' | 'exposed' | 'mapped' | 'bytes'> {
  const { stages, sampler } = tracer;
  const samples: Triple[] = [];
  const keep: Sample = (out, ...place) => samples.push(copy(stages.traceSample(out, tracer, ...place)));
  const color = copy(accumulate(newVec3(), keep, i, j, 0, sampler.count));
  // As in a picture, the stage is not called if the scene asks nothing of it.
  const through = (curve: ToneMap): Triple =>
    exposure === 0 && curve === 'none' ? color : (color.map((each) => stages.toneMap(each, exposure, curve)) as Triple);
  const mapped = through(toneMap);
  const bytes = mapped.map((channel) => stages.encode(channel, gamma)) as Triple;
  return { samples, color, exposed: through('none'), mapped, bytes };
}

/** Traces one sample of a pixel with the job's own stages, and reports every step. */
export async function inspect(job: Job, spot: Spot, readers?: Swap): Promise<Inspection> {
  const { i, j, sample } = spot;
  const { image } = job.scene;
  const assets = await loadAssets(job);
  const plain = createTracer(job.scene, optionsFor(job, assets, readers));
  const trace: TraceWith = (swaps, index) => {
    const tracer = createTracer(job.scene, optionsFor(job, assets, readers, ...swaps));
    tracer.stages.traceSample(newVec3(), tracer, i, j, index);
  };

  const recording: Recording = {};
  const traced = (image.integrator === 'path' ? recordPaths : recordTree)(trace, recording, sample, plain);
  const seen = 'ray' in traced ? traced.ray : traced.path.vertices[0];
  return {
    ...traced,
    ...develop(plain, image, spot),
    sample,
    camera: cameraSteps(plain.camera, recording),
    meshes: sketchMeshes(plain.world.shapes, seen?.hit?.point ?? job.scene.camera.target),
  };
}
