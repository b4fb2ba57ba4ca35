import type { Scene } from '../../src/tracer/description.ts';
import type { Selection } from './selection.ts';

const PARTS = { camera: 'Camera', image: 'Picture', world: 'Sky and ambient light' };

/** The words of the playground. Its forms use the JSON's own names for fields. */
export const words = {
  picture: 'Your scene',
  caption:
    'Select a shape or a lamp, and drag its dot to move it. Drop a scene file or an OBJ file anywhere on the page.',
  click: 'A click',
  clicks: { select: 'selects', inspect: 'inspects' },
  hints: { select: 'Drag to orbit, click to select', inspect: 'Drag to orbit, click to inspect a pixel' },
  closer: 'Closer',
  further: 'Further',
  grip: (name: string) =>
    `Move ${name}. Left and right change x, up and down change y, page up and page down change z. Delete removes it.`,
  nameOf({ objects }: Scene, [part, index = 0]: Selection): string {
    if (part === 'lights') return `Lamp ${index}`;
    if (part !== 'objects') return PARTS[part];
    const { material = '', type = '' } = objects[index] ?? {};
    return `Object ${index}: ${material.startsWith(type) ? material : `${material} ${type}`}`;
  },

  startFrom: 'Start from a scene',
  earlier: 'Your scenes',
  dated: (name: string, time: number) =>
    `${name}, ${new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`,
  name: 'Name',
  open: 'Open a scene or OBJ',
  undo: 'Undo',
  redo: 'Redo',
  discard: 'Discard',
  discarded: (name: string) => `Discarded ${name}. Undo brings it back.`,
  panel: 'Panel',
  tabs: { forms: 'Forms', json: 'JSON', export: 'Export and share' },
  json: 'The scene as JSON',
  add: 'Add',
  kinds: { sphere: 'sphere', plane: 'plane', disk: 'disk', triangle: 'triangle', light: 'lamp' },
  meanings: {
    ka: 'ambient',
    kd: 'diffuse',
    ks: 'specular',
    ns: 'shininess',
    kr: 'mirrored',
    kt: 'let through',
    ior: 'index',
    d: 'distance',
    fov: 'degrees',
  } as Record<string, string | undefined>,
  editing: 'What to edit',
  remove: 'Remove',
  material: (users: number) =>
    users > 1 ? `${users} objects share this material.` : 'Only this object has this material.',

  mendFirst: 'The JSON has a mistake. Mend it or undo it first.',
  lastGood: 'The picture shows the last scene that could be read.',
  notSaved:
    'This browser’s storage is full or blocked, so your scene will last only while this page is open. Export it to keep it.',
  meshNotKept: 'The browser could not keep it, so you will have to open it again after a reload.',
  needsMesh: (name: string) => `This scene needs the mesh ${name}. Drop that file here, or choose it.`,
  chooseMesh: 'Choose the file',
  recalling: 'Reading the scene’s meshes…',
  meshReplaced: 'It replaces the scene’s earlier file of that name. To have both, undo, and rename one.',
  meshAbsent: (name: string) => `the mesh ${name} is missing`,
  sceneChanged: 'another scene was opened meanwhile',
  notOpened: (name: string, cause: string) => `${name} was not opened: ${cause}`,
  wrongKind: 'it is not an OBJ file or a scene in JSON, and the playground opens only those.',
  theLink: 'The link',
  fromLink: 'linked scene',
  linkDamaged: 'it is damaged or cut short.',

  size: 'Size',
  side: (side: string) => `Export ${side}`,
  formats: { png: 'PNG', ppm: 'PPM', pfm: 'PFM', json: 'Scene' },
  exportNote: 'A picture shows the chosen buffer. A scene file opens here or in the doctor, with its OBJ files.',
  exporting: 'Exporting',
  cancel: 'Cancel',
  exportFailed: (cause: string) => `The picture could not be made: ${cause}.`,
  workerDied: 'a worker died, as one does when memory runs out',
  share: 'Copy a link',
  copied: 'Copied.',
  copyIt: 'Copy the link above.',
  sceneTooLarge: 'This scene is too large for a link. Export it, and send the file.',
  meshNotInLink: (names: string[]) => `A mesh is missing, so send ${names.join(' and ')} along with the link.`,
  meshTooLarge: (names: string[]) => `The mesh is too large for a link, so send ${names.join(' and ')} along with it.`,
};
