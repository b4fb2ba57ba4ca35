/** The tags that a chapter can use without importing them. */
export { default as Caption } from './Caption.astro';
export { default as Controls } from './Controls.astro';
export { default as Edit } from './Edit.astro';
export { default as Figure } from './Figure.astro';
export { default as Formula } from './Formula.astro';
export { default as InlineMath } from './InlineMath.astro';
export { default as a } from './Link.astro';
export { default as Listing } from './Listing.astro';
export { default as Note } from './Note.astro';
export { default as Row } from './Row.astro';
export { default as Show } from './Show.astro';
export { default as Stack } from './Stack.astro';
export { default as Sym } from './Sym.astro';
export { default as Traced } from './Traced.astro';
export { default as Try } from './Try.astro';
export { default as View } from './View.astro';
