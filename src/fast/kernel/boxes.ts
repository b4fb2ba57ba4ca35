// This is AssemblyScript, and runs as WebAssembly. It tests a ray against four boxes at once, and knows no shapes.
import {
  AXIS_BYTES,
  CENTRE,
  ENTRIES,
  ENTRY_BYTES,
  FAR,
  FIRST_NODE,
  INVERSE,
  LAST_NODE,
  LINKS,
  MINT,
  NEAR,
  NODE_BYTES,
  SHIFT,
  SIDE_BYTES,
  SLACK,
  STACK,
  TIE,
  TOP,
  TOUCHED,
} from './layout';

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function release(block: usize): void {
  heap.free(block);
}

/** How far to move the origin for the near sides of a box. It moves as far the other way for the far sides. */
function slackOf(origin: v128, direction: v128, least: f32): v128 {
  const size = f32x4.add(f32x4.mul(f32x4.abs(origin), f32x4.splat(f32(SLACK))), f32x4.splat(least));
  return v128.or(size, v128.and(direction, f32x4.splat(-0.0)));
}

function xs(vector: v128): v128 {
  return f32x4.shuffle(vector, vector, 0, 0, 0, 0);
}

function ys(vector: v128): v128 {
  return f32x4.shuffle(vector, vector, 1, 1, 1, 1);
}

function zs(vector: v128): v128 {
  return f32x4.shuffle(vector, vector, 2, 2, 2, 2);
}

/** The t at which a ray crosses one side of each of a node's boxes. Bit `axis` of `sides` is 1 for the greater side. */
function crossing(node: usize, axis: i32, sides: i32, start: v128, inverse: v128): v128 {
  const side = v128.load(node + ((sides >> axis) & 1) * SIDE_BYTES + axis * AXIS_BYTES);
  return f32x4.mul(f32x4.sub(side, start), inverse);
}

// A ray that runs along a side gives NaN, which `pmax` and `pmin` ignore as their second argument.

function enter(node: usize, signs: i32, origin: v128, inverse: v128, mint: v128): v128 {
  const x = f32x4.pmax(mint, crossing(node, 0, signs, xs(origin), xs(inverse)));
  const y = f32x4.pmax(x, crossing(node, 1, signs, ys(origin), ys(inverse)));
  return f32x4.pmax(y, crossing(node, 2, signs, zs(origin), zs(inverse)));
}

function leave(node: usize, signs: i32, origin: v128, inverse: v128, maxt: v128): v128 {
  const x = f32x4.pmin(maxt, crossing(node, 0, ~signs, xs(origin), xs(inverse)));
  const y = f32x4.pmin(x, crossing(node, 1, ~signs, ys(origin), ys(inverse)));
  return f32x4.pmin(y, crossing(node, 2, ~signs, zs(origin), zs(inverse)));
}

function fromCentre(block: usize, axis: i32, coordinate: f64): f64 {
  return coordinate - load<f64>(block + 8 * axis, CENTRE);
}

/** A bit for each box of a block that the ray enters. The block is a plain list, of at most eight nodes. */
export function boxesEntered(
  block: usize,
  ox: f64,
  oy: f64,
  oz: f64,
  dx: f64,
  dy: f64,
  dz: f64,
  mint: f64,
  maxt: f64,
): i32 {
  const origin = f32x4(f32(fromCentre(block, 0, ox)), f32(fromCentre(block, 1, oy)), f32(fromCentre(block, 2, oz)), 0);
  const direction = f32x4(f32(dx), f32(dy), f32(dz), 1);
  const slack = slackOf(origin, direction, 0);
  const inverse = f32x4.div(f32x4.splat(1), direction);
  const signs = i32x4.bitmask(direction);

  let bits = 0;
  let node = load<usize>(block, LAST_NODE);
  do {
    const entries = enter(node, signs, f32x4.add(origin, slack), inverse, f32x4.splat(f32(mint)));
    const exits = leave(node, signs, f32x4.sub(origin, slack), inverse, f32x4.splat(f32(maxt)));
    bits = (bits << 4) | i32x4.bitmask(f32x4.le(entries, exits));
    node -= NODE_BYTES;
  } while (node >= load<usize>(block, FIRST_NODE));
  return bits;
}

/** Reads both cache lines of a child, so that they arrive while its box is being tested. WebAssembly has no prefetch. */
function touch(node: usize, lane: i32): i32 {
  const link = load<i32>(node + 4 * lane, LINKS);
  const child = link & ~(link >> 31);
  return load<i32>(child) | load<i32>(child, NODE_BYTES / 2);
}

/** Goes on from a link, or from the stack if that is 0, to the next leaf whose box the ray enters. */
function descend(block: usize, link: i32, top: usize, near: v128, far: v128, inverse: v128, mint: f32, maxt: f32): i32 {
  const bottom = block + STACK;
  const signs = i32x4.bitmask(inverse);
  for (;;) {
    while (link == 0) {
      if (top == bottom) return 0;
      top -= ENTRY_BYTES;
      if (load<f32>(top, 4) <= maxt) link = load<i32>(top);
    }
    if (link < 0) break;

    const node = usize(link);
    store<i32>(block, touch(node, 0) | touch(node, 1) | touch(node, 2) | touch(node, 3), TOUCHED);
    const entries = enter(node, signs, near, inverse, f32x4.splat(mint));
    let hits = i32x4.bitmask(f32x4.le(entries, leave(node, signs, far, inverse, f32x4.splat(maxt))));
    link = 0;
    if (hits == 0) continue;
    const first = 4 * ctz(hits);
    link = load<i32>(node + first, LINKS);
    hits &= hits - 1;
    if (hits == 0) continue;

    // The nearest box is entered, and the others wait.
    v128.store(block, entries, ENTRIES);
    let nearest = v128.load32_splat(block + first, ENTRIES);
    do {
      const lane = 4 * ctz(hits);
      const other = load<i32>(node + lane, LINKS);
      const entry = v128.load32_splat(block + lane, ENTRIES);
      const nearer = f32x4.extract_lane(entry, 0) < f32x4.extract_lane(nearest, 0);
      store<i32>(top, select(link, other, nearer));
      v128.store32_lane(top, f32x4.pmax(nearest, entry), 0, 4);
      top += ENTRY_BYTES;
      link = select(other, link, nearer);
      nearest = f32x4.pmin(nearest, entry);
      hits &= hits - 1;
    } while (hits != 0);
  }
  store<usize>(block, top, TOP);
  return (~link << 1) | i32(top != bottom);
}

/** Starts a ray down a tree. Gives twice its first leaf's code, plus 1 if other boxes wait, or 0 if there is no leaf. */
export function firstLeaf(
  block: usize,
  ox: f64,
  oy: f64,
  oz: f64,
  dx: f64,
  dy: f64,
  dz: f64,
  mint: f64,
  maxt: f64,
): i32 {
  // Float32 would blur a far origin, so the ray starts again where it passes the centre.
  const x = fromCentre(block, 0, ox);
  const y = fromCentre(block, 1, oy);
  const z = fromCentre(block, 2, oz);
  const shift = -(x * dx + y * dy + z * dz);
  const origin = f32x4(f32(x + shift * dx), f32(y + shift * dy), f32(z + shift * dz), 0);
  const direction = f32x4(f32(dx), f32(dy), f32(dz), 1);
  const slack = slackOf(origin, direction, f32(abs(shift) * 4 * TIE));
  const near = f32x4.add(origin, slack);
  const far = f32x4.sub(origin, slack);
  const inverse = f32x4.div(f32x4.splat(1), direction);

  v128.store(block, near, NEAR);
  v128.store(block, far, FAR);
  v128.store(block, inverse, INVERSE);
  store<f64>(block, shift, SHIFT);
  store<f32>(block, f32(mint - shift), MINT);
  return descend(
    block,
    load<i32>(block, FIRST_NODE),
    block + STACK,
    near,
    far,
    inverse,
    f32(mint - shift),
    f32(maxt - shift),
  );
}

/** The same ray's next leaf, in the same form. A hit may have lowered its maxt. */
export function nextLeaf(block: usize, maxt: f64): i32 {
  const near = v128.load(block, NEAR);
  const far = v128.load(block, FAR);
  const inverse = v128.load(block, INVERSE);
  const shifted = f32(maxt - load<f64>(block, SHIFT));
  return descend(block, 0, load<usize>(block, TOP), near, far, inverse, load<f32>(block, MINT), shifted);
}
