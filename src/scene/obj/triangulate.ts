import earcut from 'earcut';

/**
 * Cuts a polygon, which may be concave, into triangles that wind the same way. `points` index
 * `positions`; the result indexes `points`, three entries to a triangle.
 */
export function triangulate(positions: Float64Array, points: ArrayLike<number>): number[] {
  const count = points.length;
  // Measured from the first corner, so that a polygon far from the origin keeps its digits.
  const part = (corner: number, axis: number): number =>
    positions[3 * points[corner % count]! + (axis % 3)]! - positions[3 * points[0]! + (axis % 3)]!;
  /** Twice the signed area of a triangle's shadow along an axis. */
  const area = (axis: number, a: number, b: number, c: number): number =>
    (part(b, axis + 1) - part(a, axis + 1)) * (part(c, axis + 2) - part(a, axis + 2)) -
    (part(b, axis + 2) - part(a, axis + 2)) * (part(c, axis + 1) - part(a, axis + 1));

  // Work in the plane in which the polygon looks largest.
  let axis = 0;
  let whole = 0;
  for (let candidate = 0; candidate < 3; candidate++) {
    let sum = 0;
    for (let corner = 2; corner < count; corner++) sum += area(candidate, 0, corner - 1, corner);
    if (Math.abs(sum) > Math.abs(whole)) [axis, whole] = [candidate, sum];
  }

  // Most faces are quads, where one diagonal or the other lies inside.
  if (count === 4) return area(axis, 0, 1, 2) * area(axis, 0, 2, 3) >= 0 ? [0, 1, 2, 0, 2, 3] : [1, 2, 3, 1, 3, 0];

  const flat = Array.from({ length: 2 * count }, (_, at) => part(at >> 1, axis + 1 + (at & 1)));
  const triangles = earcut(flat);
  let cut = 0;
  for (let at = 0; at < triangles.length; at += 3)
    cut += area(axis, triangles[at]!, triangles[at + 1]!, triangles[at + 2]!);
  return cut * whole < 0 ? triangles.reverse() : triangles;
}
