import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import type { Scene } from '../tracer/description.ts';
import { parseJson, type JsonDocument, type Path } from './json.ts';
import { SceneError, type SceneProblem } from './scene-problems.ts';
import { sceneSchema } from './schema.ts';
import { fromZodMessage, toZodMessage } from './zod-message.ts';

const MOST_PROBLEMS = 5;

function pathOf(issue: z.core.$ZodIssue): Path {
  const path = issue.path as Path;
  return issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
}

function problemOf(issue: z.core.$ZodIssue, document: JsonDocument): SceneProblem & { line: number } {
  const path = pathOf(issue);
  const line = document.lineOf(path);
  if (path.length === 0) return { id: 'scene-root-not-object', line };
  const field = z.core.toDotPath(path) || '""';
  const missing = !document.has(path) && issue.code !== 'custom';
  return missing ? { id: 'scene-missing', field, line } : { ...fromZodMessage(issue.message), field, line };
}

export function parseScene(bytes: Uint8Array): Scene {
  return parseSceneText(legacyHookDecode(bytes));
}

/** Reads a scene. Throws an InputError that gives the line and the name of each faulty field. */
export function parseSceneText(text: string): Scene {
  const document = parseJson(text);
  const result = sceneSchema.safeParse(document.value, { error: () => toZodMessage({ id: 'scene-invalid' }) });
  if (result.success) return result.data;

  const { issues } = result.error;
  const first = issues
    .slice(0, MOST_PROBLEMS)
    .map((issue) => problemOf(issue, document))
    .sort((a, b) => a.line - b.line);
  const problems: SceneProblem[] = [...new Map(first.map((problem) => [JSON.stringify(problem), problem])).values()];
  if (issues.length > MOST_PROBLEMS) problems.push({ id: 'scene-more-problems', count: issues.length - MOST_PROBLEMS });
  throw new SceneError(...problems);
}
