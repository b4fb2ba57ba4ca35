import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../src/scene/limits.ts';
import { parseSceneText } from '../src/scene/parse.ts';
import { SceneError, sceneProblemsOf } from '../src/scene/scene-problems.ts';
import { describeSceneProblems } from '../src/scene/scene-wording.ts';
import type { Scene } from '../src/tracer/description.ts';

/** Reads a scene that the reader brought, or throws an InputError. */
export async function readSceneFile(file: File): Promise<{ text: string; scene: Scene }> {
  if (file.size > LIMITS.fileBytes)
    throw new SceneError({ id: 'scene-too-large', mebibytes: LIMITS.fileBytes / 2 ** 20 });
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, '\n');
  return { text, scene: parseSceneText(text) };
}

/** Why a scene was refused, in words. Any other error is a fault of ours, and is thrown on. */
export function complaint(error: unknown): string {
  return describeSceneProblems(sceneProblemsOf(error));
}

/** For an edit made in a form, where the lines of the text mean nothing to the reader. */
export function complaintWithoutLines(error: unknown): string {
  const problems = sceneProblemsOf(error).map((problem) => ({ ...problem }));
  for (const problem of problems) delete problem.line;
  return describeSceneProblems(problems);
}
