import { vec3 } from 'gl-matrix';
import type { Ray } from '../tracer/ray.ts';
import type { Swap } from '../tracer/stages.ts';
import type { ReaderCode } from '../jobs/reader-code.ts';
import { compile, SCOPE, type AnyFunction } from './compile.ts';

/** The functions that fill in their first argument, and return it. */
const FILLERS = new Set(
  'pointAt worldToScreen lookAtLH perspectiveFovLH_ZO viewport getRay getRayManual getLensRay sphereNormal reflect refract samplePixel'.split(
    ' ',
  ),
);

/** Lets a function return a new vector, matrix or ray, or nothing at all, instead of its `out`. */
function filling(fill: AnyFunction): AnyFunction {
  return (out, ...values) => {
    const result = fill(out, ...values);
    if (result === null) return null;
    if (result === out || typeof result !== 'object') return out;
    if ('direction' in result) {
      vec3.copy((out as Ray).origin, (result as Ray).origin);
      vec3.copy((out as Ray).direction, (result as Ray).direction);
    } else {
      (out as Float64Array).set(Array.from(result as ArrayLike<number>).slice(0, (out as Float64Array).length));
    }
    return out;
  };
}

/** The reader's functions by name, ready to be called as the tracer calls its own. */
export function functionsOf(code: ReaderCode): Record<string, AnyFunction> {
  const entries = Object.entries(compile(code));
  return Object.fromEntries(entries.map(([name, each]) => [name, FILLERS.has(name) ? filling(each) : each]));
}

/** Puts each function wherever the table has the tracer's own function of that name. */
export function substituting(functions: Record<string, AnyFunction>): Swap {
  const byOriginal = new Map(Object.entries(functions).map(([name, each]) => [SCOPE[name], each]));
  return (stages) =>
    Object.fromEntries(Object.entries(stages).map(([name, stage]) => [name, byOriginal.get(stage) ?? stage]));
}
