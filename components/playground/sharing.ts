import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as m from '../../src/messages/messages.js';
import { andList } from '../../src/scene/lists.ts';
import { parseSceneText } from '../../src/scene/parse.ts';
import { replaceAddress } from '../address.ts';
import { complaint } from '../scene-file.ts';
import { assign } from '../state/param.ts';
import { DamagedLinkError, pack, unpack, type Parcel } from './link.ts';
import { keyOf } from '../../src/storage/mesh-files.ts';
import { bringMesh } from './meshes.ts';
import { doc, meshesRecalled, message, refuse, subject, wantedMeshes } from './state.ts';

async function openParcel({
  name = m.playground_linked_scene_name(),
  text,
  meshes,
  hashes = {},
}: Parcel): Promise<void> {
  // A link with no scene in it must not leave its meshes behind.
  parseSceneText(text);
  message.value = undefined;
  const keys = Object.entries(hashes).map(([file, hash]) => [file, keyOf(hash)] as const);
  for (const [file, obj] of Object.entries(meshes)) {
    const reply = await bringMesh(new Blob([obj]));
    if ('problem' in reply) refuse(file, reply.problem);
    else keys.push([file, keyOf(reply.mesh.key)]);
  }
  doc.open({ name, text, meshes: Object.fromEntries(keys) });
}

/** Opens the scene in the address, if there is one. The address is then cleared, so that a reload keeps later edits. */
export async function openLink(): Promise<void> {
  const values = new URLSearchParams(location.hash.slice(1));
  try {
    const parcel = await unpack(values);
    if (!parcel) return;
    await openParcel(parcel);
    assign(subject.buffer.read(values.get('buffer') ?? 'color'));
  } catch (error) {
    const sentence = error instanceof DamagedLinkError ? m.playground_link_damaged() : complaint(error);
    message.value = { text: m.playground_link_not_opened({ sentence }), bad: true };
  }
  replaceAddress({ search: '', hash: '' });
}

/** OBJ files larger than this cannot pack into a link, so it is not tried. */
const MOST_MESH_BYTES = 2 ** 20;

async function textsOf(files: { name: string; file?: Blob }[]): Promise<Parcel['meshes'] | undefined> {
  const texts: [string, string][] = [];
  for (const { name, file } of files) {
    if (!file || file.size >= MOST_MESH_BYTES) return undefined;
    texts.push([name, legacyHookDecode(new Uint8Array(await file.arrayBuffer()))]);
  }
  return Object.fromEntries(texts);
}

/** A link to the open scene, if it fits in one, and what the reader should know about it. */
export async function shareLink(): Promise<{ link?: string; note: string }> {
  doc.settle();
  await meshesRecalled();
  const [{ name, good, text }, wanted] = [doc.state.value, wantedMeshes.value];
  const scene = { name, text: good ?? text };
  const meshes = await textsOf(wanted);
  const whole = meshes && (await pack({ ...scene, meshes }));
  const hashes = Object.fromEntries(wanted.flatMap((each) => (each.mesh ? [[each.name, each.mesh.key]] : [])));
  const hash = whole ?? (await pack({ ...scene, meshes: {}, hashes }));
  if (!hash) return { note: m.playground_scene_too_large() };
  const note = wanted.every(({ file }) => file) ? m.playground_mesh_too_large : m.playground_mesh_not_in_link;
  return {
    link: `${location.origin}${location.pathname}#${hash}&buffer=${subject.buffer.value}`,
    note: whole ? '' : note({ names: andList(wanted.map((each) => each.name)) }),
  };
}
