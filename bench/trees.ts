import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { compile } from './compile.ts';
import { seeded } from '../test/support/mixed-scene.ts';
import { ms, sideBySide, table, timed, times } from './report.ts';
import { BUNNY, folder, knotFile, meshScene, newSeed } from './scenes.ts';

const RAYS = 200_000;

function theirTree({ positions, corners }) {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3));
  return new MeshBVH(geometry.setIndex(new BufferAttribute(Uint32Array.from(corners), 1)), { strategy: SAH });
}

/** Rays from a sphere round the mesh, towards points inside its box. */
function someRays() {
  const random = seeded(newSeed());
  const point = () => new Vector3(2 * random() - 1, 2 * random() - 1, 2 * random() - 1);
  return Array.from({ length: RAYS }, () => point().setLength(3)).map(
    (origin) => new Ray(origin, point().multiplyScalar(0.7).sub(origin).normalize()),
  );
}

export async function trees() {
  const ours = await compile('bench/tracer-entry.ts', join(folder, 'tracer'));
  const read = (file) => ours.parseObj(readFileSync(file)).triangles;
  const meshes = { ...(BUNNY && { bunny: read(BUNNY) }), '1,000,000 triangles': read(knotFile(250)) };
  const rows = Object.entries(meshes).map(([name, triangles]) => {
    const [mine, theirs] = sideBySide(
      [ours.createMeshData, theirTree].map((build) => () => timed(() => build(triangles))),
    );
    return [`Build: ${name}`, ms(mine), ms(theirs), times(theirs / mine)];
  });

  if (BUNNY) {
    const scene = { ...meshScene('bunny'), objects: meshScene('bunny').objects.slice(1) };
    const data = ours.createMeshData(meshes.bunny);
    const tracer = ours.createTracer(ours.parseScene(Buffer.from(JSON.stringify(scene))), { meshes: () => data });
    ours.specialize(tracer);
    const [mesh, place] = [tracer.world.shapes[0], ours.newFacePoint()];
    const [tree, rays] = [theirTree(meshes.bunny), someRays()];
    const ownRays = rays.map(({ origin, direction }) => ({
      origin: origin.toArray([0.5, 0.5, 0.5]),
      direction: direction.toArray([0.5, 0.5, 0.5]),
      mint: 0,
      maxt: Infinity,
    }));
    const casts = [
      () => ownRays.reduce((hits, each) => hits + Number(ours.fusedInstance(each, mesh, false, place) < Infinity), 0),
      () => rays.reduce((hits, each) => hits + Number(tree.raycastFirst(each, DoubleSide) !== null), 0),
    ];
    const hits = casts.map((cast) => cast().toLocaleString('en'));
    const [mine, theirs] = sideBySide(casts.map((cast) => () => timed(cast)));
    rows.push([
      `${RAYS.toLocaleString('en')} rays: bunny (${hits.join(' and ')} hits)`,
      ms(mine),
      ms(theirs),
      times(theirs / mine),
    ]);
  }
  table('Beside three-mesh-bvh', ['Work', 'Raybook', 'three-mesh-bvh', 'Speed'], rows);
}
