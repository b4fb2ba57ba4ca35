import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { parseScene } from '../scene/parse.ts';
import { sceneProblemsOf } from '../scene/scene-problems.ts';
import { describeSceneProblems } from '../scene/scene-wording.ts';

const PREFIX = '\0scene:';

/** Makes `import scene from 'scene:NAME'` a built-in scene, checked now so that pages need no validator. */
export const scenePlugin: Plugin = {
  name: 'raybook-scenes',
  resolveId: (id) => (id.startsWith('scene:') ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(PREFIX)) return undefined;
    const file = resolve(`src/scene/library/${id.slice(PREFIX.length)}.json`);
    this.addWatchFile(file);
    try {
      return `export default ${JSON.stringify(parseScene(readFileSync(file)))}`;
    } catch (error) {
      return this.error(describeSceneProblems(sceneProblemsOf(error)));
    }
  },
};
