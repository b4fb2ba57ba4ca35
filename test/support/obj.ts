/** Triangles as the text of an OBJ file, without normals. */
export function toObj({ positions, corners }, decimals = 7) {
  const lines = [];
  for (let at = 0; at < positions.length; at += 3)
    lines.push(`v ${[0, 1, 2].map((axis) => positions[at + axis].toFixed(decimals)).join(' ')}`);
  for (let at = 0; at < corners.length; at += 3)
    lines.push(`f ${corners[at] + 1} ${corners[at + 1] + 1} ${corners[at + 2] + 1}`);
  return lines.join('\n') + '\n';
}

export const CUBE = `v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1
f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 4 8 7 3\nf 1 5 8 4\nf 2 3 7 6\n`;
