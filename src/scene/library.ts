import type { Scene } from '../tracer/description.ts';
import { sceneSchema } from './schema.ts';

const files = import.meta.glob('./library/*.json', { eager: true, import: 'default' });

export const sceneNames = Object.keys(files).map((path) => path.slice('./library/'.length, -'.json'.length));

/** One of the book's own scenes, or undefined if none has that name. */
export function builtInScene(name: string): Scene | undefined {
  return sceneNames.includes(name) ? sceneSchema.parse(files[`./library/${name}.json`]) : undefined;
}
