import { expect, test } from 'vitest';
import { loadAssets, meshCarrier, pictureCarrier } from '../../src/jobs/assets.ts';
import { optionsFor } from '../../src/jobs/tracer-options.ts';
import { createTracer } from '../../src/tracer/tracer.ts';
import { generatedImage } from '../../src/scene/generated-images.ts';
import { parseMtl } from '../../src/scene/obj/mtl.ts';
import { parseObj } from '../../src/scene/obj/parse.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { createMeshData } from '../../src/tracer/shapes/mesh-data.ts';
import { CUBE } from '../support/obj.ts';

test.each(['sunset', 'studio'])('under builtin:%s a white floor is near 0.7', (name) => {
  const { width, height, texels } = generatedImage(`builtin:${name}`);
  const floor = texels.subarray(0, texels.length / 2).reduce((sum, radiance, at) => {
    const angle = (Math.PI * (Math.floor(at / 3 / width) + 0.5)) / height;
    return sum + (radiance * Math.sin(2 * angle) * Math.PI) / (3 * width * height);
  }, 0);
  expect(floor).toBeCloseTo(0.7, 1);
  expect(texels.every((value) => value >= 0)).toBe(true);
});

test.each(['planet', 'wood', 'tiles', 'sunset', 'studio'])('builtin:%s has no seam at its sides', (name) => {
  const { width, height, texels } = generatedImage(`builtin:${name}`);
  const step = (left, right) =>
    Array.from({ length: height }, (_, y) => texels[3 * (y * width + left)] - texels[3 * (y * width + right)]).reduce(
      (sum, gap) => sum + Math.abs(gap),
      0,
    );
  expect(step(width - 1, 0)).toBeLessThanOrEqual(1.5 * Math.max(step(0, 1), step(width - 2, width - 1)));
});

const sceneOf = (object) =>
  parseScene(
    Buffer.from(
      JSON.stringify({
        camera: { eye: [0, 0, -4], target: [0, 0, 0], fov: 40 },
        image: { width: 1, height: 1 },
        ambient: 1,
        materials: { painted: { ka: 1, texture: { file: 'a.png' } } },
        objects: [object],
      }),
    ),
  );

async function redOf(job) {
  const tracer = createTracer(job.scene, optionsFor(job, await loadAssets(job)));
  const color = [0, 0, 0];
  tracer.stages.traceSample(color, tracer, 0, 0, 0);
  return color[0];
}

test('a picture that changes under one name is traced anew', async () => {
  const scene = sceneOf({ type: 'sphere', center: [0, 0, 0], radius: 1, material: 'painted' });
  for (const red of [0.25, 0.5]) {
    const picture = pictureCarrier.pack('a.png', `key ${red}`, {
      width: 1,
      height: 1,
      texels: Float32Array.of(red, 0, 0),
    });
    expect(await redOf({ scene, pictures: [picture] })).toBeCloseTo(red, 9);
  }
});

test('so is a mesh whose materials change', async () => {
  const scene = sceneOf({ type: 'mesh', file: 'a.obj' });
  const mesh = meshCarrier.pack(
    'a.obj',
    'key',
    createMeshData(parseObj(Buffer.from(`usemtl a\n${CUBE}`), true).triangles),
  );
  for (const red of [0.25, 0.5]) {
    const { material } = parseMtl(Buffer.from(`newmtl a\nKa ${red}`)).get('a');
    expect(await redOf({ scene, meshes: [{ ...mesh, data: { ...mesh.data, materials: [material] } }] })).toBe(red);
  }
});
