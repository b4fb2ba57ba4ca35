// Where things lie in the kernel's memory, in bytes. Both the kernel and the code that packs its boxes read this.

/** A node holds four boxes: their four least x, their four greatest, and then the same for y and z. */
export const SIDE_BYTES = 16;
export const AXIS_BYTES = 32;
/** Then come four links, each the address of a node, or a leaf's code inverted. An empty place has 0. */
export const LINKS = 96;
/** A node starts at a multiple of this, and so fills two cache lines. */
export const NODE_BYTES = 128;

/** A block of nodes has a header. It starts with the point from which their boxes are measured, as three doubles. */
export const CENTRE = 0;
export const FIRST_NODE = 24;
export const LAST_NODE = 28;
/** The rest is the state of the ray that is walking it, ending with a stack of links and their entry distances. */
export const NEAR = 32;
export const FAR = 48;
export const INVERSE = 64;
export const ENTRIES = 80;
export const SHIFT = 96;
export const MINT = 104;
export const TOP = 108;
export const TOUCHED = 112;
export const STACK = 120;
export const ENTRY_BYTES = 8;

/**
 * Each side of a box moves out by this share of its coordinate, and the ray's origin by this share of its own. A box
 * test in float32 loses under half as much, so it passes every ray that the test in double passes.
 */
export const SLACK = 1 / 1048576.0;
/** Two hits this close together, as a share of their distance, are a tie. */
export const TIE = 1e-9;
