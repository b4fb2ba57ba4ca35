import { current } from './live.ts';
import { Param } from './param.ts';
import { VectorParam } from './vector.ts';

/** The exports of a page's file in `components/chapters`: parameters, derived values, rigs and views. */
export type Model = Record<string, unknown>;

/** Follows a path such as `view.camera.f.0`, looking inside live values on the way but not at the end. */
export function find(model: Model, path: string): unknown {
  return path.split('.').reduce<unknown>((holder, key) => {
    const inside = holder instanceof VectorParam ? holder.slots : holder instanceof Param ? holder : current(holder);
    const found = (inside as Record<string, unknown> | undefined)?.[key];
    if (found === undefined) throw new Error(`The page's model has no "${path}"`);
    return found;
  }, model);
}

export function valueAt(model: Model, path: string): unknown {
  return current(find(model, path));
}

/** Like `find`, but the result must be of the given class. */
export function findA<T>(kind: abstract new (...values: never[]) => T, model: Model, path: string): T {
  const found = find(model, path);
  if (found instanceof kind) return found;
  throw new Error(`"${path}" is not a ${kind.name}`);
}

export function paramsOf(model: Model): [string, Param<unknown>][] {
  return Object.entries(model).filter((entry): entry is [string, Param<unknown>] => entry[1] instanceof Param);
}
