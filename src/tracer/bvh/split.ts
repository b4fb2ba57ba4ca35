import { boxArea, emptyBox, growBox, type Boxes } from './box.ts';

/** The cost of testing a node's two boxes, where testing an item costs 1. */
const BRANCH_COST = 1.2;
const MOST_BINS = 16;
/** Few rays reach a box of so few items, so only its longest axis is tried. */
const SMALL = 200;

/** The expected cost of a ray that hits a box, if it is split in two. */
export function splitCost(
  area: number,
  leftArea: number,
  leftCount: number,
  rightArea: number,
  rightCount: number,
): number {
  return BRANCH_COST + (leftArea * leftCount + rightArea * rightCount) / area;
}

/** A plane across one axis. Items whose bin comes before `bin` go left. */
export interface Split {
  axis: number;
  bin: number;
  /** A centre's bin is (centre − start) × scale, rounded down. */
  start: number;
  scale: number;
  /** The boxes of the two sides. */
  sides: Boxes;
}

const centres: Boxes = new Float64Array(6);
const bins: Boxes = new Float64Array(6 * MOST_BINS);
const counts = new Int32Array(MOST_BINS);
const rightAreas = new Float64Array(MOST_BINS);
const swept: Boxes = new Float64Array(6);

/** Twice the centre of a box along an axis; only comparisons need it. */
function centreOf(items: Boxes, item: number, axis: number): number {
  return items[6 * item + axis]! + items[6 * item + axis + 3]!;
}

export function goesLeft(split: Split, items: Boxes, item: number): boolean {
  return (
    (centreOf(items, item, split.axis) - split.start) * split.scale < split.bin
  );
}

function spanCentres(items: Boxes, first: number, end: number): void {
  emptyBox(centres, 0);
  for (let item = first; item < end; item++) {
    for (let axis = 0; axis < 3; axis++) {
      const centre = centreOf(items, item, axis);
      if (centre < centres[axis]!) centres[axis] = centre;
      if (centre > centres[axis + 3]!) centres[axis + 3] = centre;
    }
  }
}

function extentOf(axis: number): number {
  return centres[axis + 3]! - centres[axis]!;
}

/** The box round some neighbouring bins. */
function joinBins(out: Boxes, at: number, first: number, end: number): void {
  emptyBox(out, at);
  for (let bin = first; bin < end; bin++) growBox(out, at, bins, 6 * bin);
}

/**
 * Sorts items into bins along each axis, and finds the cheapest plane between
 * two bins. Returns false if none is cheaper than testing every item.
 */
export function findSplit(
  best: Split,
  items: Boxes,
  first: number,
  end: number,
  area: number,
): boolean {
  const count = end - first;
  const binCount = Math.min(MOST_BINS, count);
  let lowest = count;
  spanCentres(items, first, end);
  const longest = Math.max(extentOf(0), extentOf(1), extentOf(2));

  for (let axis = 0; axis < 3; axis++) {
    const start = centres[axis]!;
    const scale = (binCount * 0.999999) / extentOf(axis);
    if (scale === Infinity) continue;
    if (count < SMALL && extentOf(axis) < longest) continue;

    for (let bin = 0; bin < binCount; bin++) {
      emptyBox(bins, 6 * bin);
      counts[bin] = 0;
    }
    for (let item = first; item < end; item++) {
      const bin = ((centreOf(items, item, axis) - start) * scale) | 0;
      growBox(bins, 6 * bin, items, 6 * item);
      counts[bin]!++;
    }

    emptyBox(swept, 0);
    for (let bin = binCount - 1; bin > 0; bin--) {
      growBox(swept, 0, bins, 6 * bin);
      rightAreas[bin] = boxArea(swept, 0);
    }

    emptyBox(swept, 0);
    let bestBin = 0;
    for (let bin = 1, left = 0; bin < binCount; bin++) {
      growBox(swept, 0, bins, 6 * (bin - 1));
      left += counts[bin - 1]!;
      const cost = splitCost(
        area,
        boxArea(swept, 0),
        left,
        rightAreas[bin]!,
        count - left,
      );
      if (cost < lowest) {
        lowest = cost;
        bestBin = bin;
      }
    }
    if (bestBin === 0) continue;

    best.axis = axis;
    best.bin = bestBin;
    best.start = start;
    best.scale = scale;
    joinBins(best.sides, 0, 0, bestBin);
    joinBins(best.sides, 6, bestBin, binCount);
  }
  return lowest < count;
}
