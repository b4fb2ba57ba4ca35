import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import type { Scene } from '../tracer/description.ts';
import { InputError } from './input-error.ts';
import { parseJson, type Path } from './json.ts';
import { sceneSchema } from './schema.ts';

const MOST_PROBLEMS = 5;

function pathOf(issue: z.core.$ZodIssue): Path {
  const path = issue.path as Path;
  return issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
}

export function parseScene(bytes: Uint8Array): Scene {
  return parseSceneText(legacyHookDecode(bytes));
}

/** Reads a scene. Throws an InputError that gives the line and the name of each faulty field. */
export function parseSceneText(text: string): Scene {
  const document = parseJson(text);
  const result = sceneSchema.safeParse(document.value);
  if (result.success) return result.data;

  const { issues } = result.error;
  const problems = issues
    .slice(0, MOST_PROBLEMS)
    .map((issue) => ({ issue, path: pathOf(issue), line: document.lineOf(pathOf(issue)) }))
    .sort((a, b) => a.line - b.line)
    .map(({ issue, path, line }) => {
      const missing = !document.has(path) && issue.code !== 'custom';
      return `line ${line}: ${z.core.toDotPath(path) || 'the scene'} ${missing ? 'is missing' : issue.message}`;
    });
  if (issues.length > MOST_PROBLEMS) problems.push(`and ${issues.length - MOST_PROBLEMS} more`);
  throw new InputError([...new Set(problems)].join('\n'));
}
