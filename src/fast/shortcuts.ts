import type { Tree } from '../tracer/bvh/walk.ts';
import type { Shape } from '../tracer/shapes/shape.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { boxListOf, MOST_LISTED, type BoxList } from './box-list.ts';
import { withViewpoints, type ViewedTree } from './light-buffer-walk.ts';
import { buildShapeMasks } from './shape-masks.ts';
import { viewpointsOf } from './viewpoints.ts';
import { wideBvh } from './wide-bvh.ts';

/** What the fast search keeps about a world. */
export interface Shortcuts {
  /** The shapes that every ray is tested against. The others are in a list or in a tree. */
  loose: Shape[];
  list: BoxList | null;
  /** The list's light buffers, and how many viewpoints they are for. */
  masks: Int32Array;
  masked: number;
  tree: ViewedTree | null;
}

const MOST_MASKED = 16;

function addWideForm(tree: Tree): boolean {
  return (tree.cache = wideBvh(tree.bvh)) !== 0;
}

/** Null if the world must be searched by the book. `viewed` is whether the integrator tells each ray's viewpoint. */
function shortcutsFor(tracer: Tracer, viewed: boolean): Shortcuts | null {
  const { shapes, firstUnbounded, tree } = tracer.world;
  if (!shapes.every((shape) => shape.type !== 'mesh' || addWideForm(shape.mesh.tree))) return null;
  const walked = firstUnbounded > MOST_LISTED ? tree : null;
  if (walked && !addWideForm(walked)) return null;

  // A few plain shapes are as quick to test as their boxes.
  const list = !walked && (tree || shapes.some(({ transform }) => transform)) ? boxListOf(shapes) : null;
  const viewpoints = list && viewed ? viewpointsOf(tracer, list.whole, MOST_MASKED) : [];
  return {
    loose: shapes.filter(({ bounds }) => !bounds || !(list ?? walked)),
    list,
    masks: buildShapeMasks(list?.boxes ?? [], viewpoints),
    masked: viewpoints.length,
    tree: walked && withViewpoints(walked, tracer),
  };
}

/** Tracers with different cameras may share a world, so this one gets a copy. */
export function addShortcuts(tracer: Tracer, viewed: boolean): void {
  tracer.world = { ...tracer.world, cache: shortcutsFor(tracer, viewed) };
}
