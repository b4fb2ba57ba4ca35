import * as glMatrix from 'gl-matrix';
import { assembleStages, type Stages } from '../tracer/stages.ts';

export type AnyFunction = (...values: unknown[]) => unknown;

// Otherwise `vec3.create()` has single precision, and a right answer that uses it would speckle the picture.
glMatrix.glMatrix.setMatrixArrayType(Float64Array as never);

const modules = import.meta.glob<Record<string, unknown>>('../tracer/**/*.ts', { eager: true });
const EXPORTS = Object.assign({}, ...Object.values(modules)) as Record<string, unknown>;

export const STANDARD_TABLE = assembleStages('left');

/** The places in a table that hold the tracer's function of this name. */
export function slotsOf(name: string, table = STANDARD_TABLE): (keyof Stages)[] {
  return (Object.keys(table) as (keyof Stages)[]).filter((slot) => table[slot] === EXPORTS[name]);
}

/** The table that last called a function of the reader's. */
let caller = STANDARD_TABLE;

/** Makes a reader's function a stage, whose table also serves the stages that it calls by their bare names. */
export function asStage(own: AnyFunction): AnyFunction {
  return function (this: Stages | undefined, ...values) {
    return own.apply((caller = this ?? STANDARD_TABLE), values);
  };
}

function callableAlone(name: string, value: unknown): unknown {
  return slotsOf(name).length > 0 ? (...values: unknown[]) => (value as AnyFunction).apply(caller, values) : value;
}

/** All that the tracer's files export, and gl-matrix. Reader code may use any of it without an import. */
export const SCOPE: Record<string, unknown> = {
  ...glMatrix,
  ...Object.fromEntries(Object.entries(EXPORTS).map(([name, value]) => [name, callableAlone(name, value)])),
};
