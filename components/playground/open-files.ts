import * as m from '../../src/messages/messages.js';
import { fitted, summaryOf } from '../canvas/read-obj.ts';
import { complaint, readSceneFile } from '../scene-file.ts';
import { rounded, viewSize, withObject } from './arrange.ts';
import { keyOf } from '../../src/storage/mesh-files.ts';
import { bringMesh } from './meshes.ts';
import { doc, meshesRecalled, message, refuse, select, wantedMeshes } from './state.ts';

// Whatever fails here, the open scene stays.

const OTHER_KINDS = /\.(mtl|3ds|max|dae|stl|ply|fbx|glb|gltf|usd[acz]?|c4d|blend|png|jpe?g|p[pf]m|zip)$/i;

/** The scene's name for a file of this name, if it has one. One that still lacks its mesh goes first. */
function nameInScene(file: File): string | undefined {
  const named = wantedMeshes.value.filter(
    ({ name }) => name.split(/[\\/]/).at(-1)?.toLowerCase() === file.name.toLowerCase(),
  );
  return (named.find(({ mesh }) => !mesh) ?? named[0])?.name;
}

/** Adds an object for a mesh, fitted to the view, or says why not. */
function addMesh(name: string, key: string, bounds: number[]): string | undefined {
  const scene = doc.scene.value;
  const { target, handedness } = scene.camera;
  const { scale, translate } = fitted(bounds, target, 0.6 * viewSize(scene), handedness === 'left');
  const object = { type: 'mesh', file: name, scale, translate: rounded(translate, scene) } as const;
  const problem = doc.edit(withObject(scene, object), '', { [name]: key });
  if (!problem) select(['objects', scene.objects.length]);
  return problem;
}

/** The file becomes the scene's mesh of the given name, or else of its own. If there is none such, it is added. */
export async function openMesh(file: File, wantedAs?: string): Promise<void> {
  const opened = doc.opened.value;
  message.value = { text: m.obj_reading({ file: file.name }) };
  await meshesRecalled();
  const name = wantedAs ?? nameInScene(file);
  const old = wantedMeshes.value.find((each) => each.name === name)?.mesh;
  const reply = await bringMesh(file);
  if ('problem' in reply) return refuse(file.name, reply.problem);
  if (opened !== doc.opened.value) return refuse(file.name, m.playground_scene_changed());

  const key = keyOf(reply.mesh.key);
  const replacing = old !== undefined && old.key !== reply.mesh.key;
  if (name !== undefined && (!old || replacing)) {
    doc.bind(name, key, replacing);
  } else {
    const problem = addMesh(name ?? file.name, key, reply.bounds);
    if (problem) return refuse(file.name, problem);
  }
  const sentences = [
    summaryOf(file.name, reply),
    ...(replacing ? [m.playground_mesh_replaced()] : []),
    ...(reply.kept ? [] : [m.playground_mesh_not_kept()]),
  ];
  message.value = { text: sentences.join(' '), bad: !reply.kept };
}

/** Scenes go first, since they may name the meshes. */
export async function openFiles(files: File[]): Promise<void> {
  const isMesh = ({ name }: File): boolean => /\.obj$/i.test(name);
  for (const file of files.filter((each) => !isMesh(each))) {
    if (OTHER_KINDS.test(file.name)) {
      refuse(file.name, m.playground_wrong_kind());
      continue;
    }
    try {
      doc.open({ name: file.name, text: (await readSceneFile(file)).text });
      message.value = undefined;
    } catch (error) {
      return refuse(file.name, complaint(error));
    }
  }
  for (const file of files.filter(isMesh)) await openMesh(file);
}
