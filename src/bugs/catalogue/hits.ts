import type { hitBugs } from '../hits.ts';
import type { BugEntry } from './entry.ts';

const NEAR_ROOT = 'if (inRange(ray, closest - halfChord)) return closest - halfChord;';
const FAR_ROOT = 'if (inRange(ray, closest + halfChord)) return closest + halfChord;';
const ROOTS = { of: 'intersectSphere', right: `${NEAR_ROOT}\n${FAR_ROOT}` };

export const hitEntries: Record<keyof typeof hitBugs, BugEntry> = {
  'far-root': {
    title: 'The far root is taken',
    symptoms: ['dark', 'black'],
    looks: 'Balls keep their outlines, but are flat and unlit.',
    reason:
      'The larger root is where the ray leaves the ball. You are looking at the inside of its far wall, where no lamp reaches.',
    test: 'Aim from the origin at a ball of radius 1 whose centre is 5 away. You must get t = 4, not 6.',
    fix: 'Try the smaller root first.',
    section: 'spheres/#a-quadratic-in-t',
    code: { ...ROOTS, wrong: FAR_ROOT },
  },
  'near-root-only': {
    title: 'Only the near root is tried',
    symptoms: ['missing', 'shiny'],
    looks:
      'A glass ball bends rays once instead of twice, since a ray inside it never finds the way out. Any ball vanishes once the eye is inside it.',
    reason: 'From inside, the smaller root lies behind the ray. The hit is the larger one, which is never looked at.',
    test: 'Start a ray at the centre of a ball of radius 1. You must get t = 1.',
    fix: 'If the smaller root is out of range, try the larger.',
    section: 'spheres/#a-quadratic-in-t',
    code: { ...ROOTS, wrong: NEAR_ROOT },
  },
  'hits-behind-origin': {
    title: 'Hits behind the ray count',
    symptoms: ['extra', 'dark', 'upside-down'],
    looks:
      'Things behind the camera hang in the air, and every surface is in shadow. If your floor is endless, it fills the sky too.',
    reason:
      'The equations solve for a whole line, and a negative t is nearer than any positive one. A shadow ray even finds the surface that it has just left.',
    test: 'Aim a ray directly away from a shape. It must miss.',
    fix: 'Accept a hit only if t is greater than zero.',
    section: 'spheres/#a-quadratic-in-t',
    code: { of: 'inRange', right: 'return t > ray.mint && t < ray.maxt;', wrong: 'return t < ray.maxt;' },
  },
  'last-hit-wins': {
    title: 'The last hit wins',
    symptoms: ['extra', 'missing'],
    looks: 'Far things cover near ones, as in a collage. It depends on their order in the scene.',
    reason: 'Each hit replaces the one before, however far away it is.',
    test: 'Reverse your list of objects. The picture must not change.',
    fix: 'Remember the nearest t so far, and accept only a smaller one.',
    section: 'planes/#the-nearest-of-many',
    code: { of: 'searchShapes', right: 'ray.maxt = t;\nfound = shape;', wrong: 'found = shape;' },
  },
  'no-uv-sum': {
    title: 'u + v is not tested',
    symptoms: ['extra', 'stretched'],
    looks: 'Each triangle is a parallelogram. Meshes grow spikes, and a floor of triangles can run on too far.',
    reason: 'u ≤ 1 and v ≤ 1 describe the whole parallelogram on the two edges. The triangle ends where u + v = 1.',
    test: 'Take the triangle (0, 0, 1), (1, 0, 1), (0, 1, 1), and send a ray along +z from (0.9, 0.9, 0). It must miss.',
    fix: 'Reject the hit when u + v > 1.',
    section: 'triangles/#solving-for-three-unknowns',
    code: {
      of: 'isInside',
      right: 'return u >= -slack && v >= -slack && u + v <= 1 + slack;',
      wrong: 'return u >= 0 && v >= 0 && u <= 1 && v <= 1;',
    },
  },
  'det-epsilon': {
    title: 'A fixed epsilon for det',
    symptoms: ['missing', 'speckled'],
    looks: 'Large triangles are fine, but a small or finely divided mesh is full of holes, or is not there at all.',
    reason:
      'det is twice the area of the triangle as the ray sees it. A small triangle has a small det even when it faces the ray.',
    test: 'Make the whole scene and the camera 100 times as large. If the holes close, it is this.',
    fix: 'Compare det with the size of the triangle, or only with zero.',
    section: 'triangles/#two-tolerances-to-avoid',
    code: {
      of: 'isInside',
      right: 'const slack = roundingError(ray, triangle) / Math.abs(det);\nif (!(slack < CLEAR)) return false;',
      wrong: 'if (Math.abs(det) < 0.0001) return false;',
    },
  },
  'normal-not-normalized': {
    title: 'The normal is not normalized',
    symptoms: ['dark', 'bright', 'shiny'],
    looks: 'Small balls are dim, and their highlights fade. Large ones are burnt white. A ball of radius 1 is perfect.',
    reason:
      'p − c is as long as the radius, and a cross product of edges as long as twice the area. Every cosine is multiplied by that length.',
    test: 'Print the length of the normal on a ball of radius 2. It must be 1.',
    fix: 'Normalize each normal before using it.',
    section: 'spheres/#which-way-the-surface-faces',
    code: { of: 'sphereNormal', right: 'return normalize(out, out);', wrong: 'return out;' },
  },
  'flat-box-missed': {
    title: 'Flat boxes are missed',
    symptoms: ['missing'],
    looks: 'Floors, walls and the flat F vanish when the BVH is switched on. Balls and tilted shapes stay.',
    reason:
      'The box round a shape that lies square to an axis has no thickness. A ray enters and leaves it at the same t, which a strict comparison calls a miss.',
    test: 'Tilt the floor by a hair. If it comes back, it is this.',
    fix: 'Count a box as hit when the entry is less than or equal to the exit.',
    section: 'bvh/#the-slab-test',
    code: {
      of: 'intersectBox',
      right: 'return enter <= leave * GENEROUS ? enter : MISS;',
      wrong: 'return enter < leave ? enter : MISS;',
    },
  },
};
