import { vec3 } from 'gl-matrix';

/**
 * A run of numbers that gl-matrix accepts, with the given indices known to
 * exist.
 */
type Numbers<Index extends number> = Iterable<number> &
  Record<Index, number> & { readonly length: number; [index: number]: number };

export type Vec3 = Numbers<0 | 1 | 2>;
export type Vec4 = Numbers<0 | 1 | 2 | 3>;
/**
 * Stored column by column: the entry in row r and column c is at index 4c + r.
 */
export type Mat4 = Numbers<
  0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15
>;

/**
 * The array type in which numbers are kept, and so the precision to which they
 * are rounded.
 */
export type Precision = Float64ArrayConstructor | Float32ArrayConstructor;

// gl-matrix's own `create` functions give single precision, so the tracer
// allocates for itself.

export function newVec3(
  values: ArrayLike<number> = [0, 0, 0],
  precision: Precision = Float64Array,
): Vec3 {
  return new precision(values) as unknown as Vec3;
}

export function newVec4(precision: Precision = Float64Array): Vec4 {
  return new precision(4) as unknown as Vec4;
}

export function newMat4(precision: Precision = Float64Array): Mat4 {
  return new precision(16) as unknown as Mat4;
}

/**
 * Divides a vector by its length. A zero vector gives NaN, as it does in GLM
 * and in most readers' code, where gl-matrix's `normalize` would pass it off as
 * a direction.
 */
export function normalize(out: Vec3, vector: Vec3): Vec3 {
  vec3.scale(out, vector, 1 / vec3.length(vector));
  return out;
}

/**
 * The size of a point's largest coordinate, which sets the size of its rounding
 * error.
 */
export function magnitude(point: Vec3): number {
  return Math.max(Math.abs(point[0]), Math.abs(point[1]), Math.abs(point[2]));
}

/**
 * Fills a matrix from its four rows, so that code can be laid out like the
 * matrix on paper.
 */
export function setRows(out: Mat4, ...rows: [Vec4, Vec4, Vec4, Vec4]): Mat4 {
  rows.forEach((entries, row) => {
    out[row] = entries[0];
    out[row + 4] = entries[1];
    out[row + 8] = entries[2];
    out[row + 12] = entries[3];
  });
  return out;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
