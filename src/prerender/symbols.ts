export type Hue = 'red' | 'green' | 'blue' | 'violet' | 'pink' | 'teal' | 'orange' | 'gold';

/**
 * The symbols that keep one colour across prose, formulas, listings and diagrams. Each name is
 * also a TeX macro: `\eye` typesets the eye in its colour.
 */
export const SYMBOLS = {
  x: { tex: 'x', hue: 'red' },
  y: { tex: 'y', hue: 'green' },
  z: { tex: 'z', hue: 'blue' },
  w: { tex: 'w', hue: 'violet' },
  s: { tex: '\\mathbf{s}', hue: 'red' },
  u: { tex: '\\mathbf{u}', hue: 'green' },
  f: { tex: '\\mathbf{f}', hue: 'blue' },
  eye: { tex: '\\mathbf{eye}', hue: 'violet' },
  target: { tex: '\\mathbf{target}', hue: 'pink' },
  up: { tex: '\\mathbf{up}', hue: 'teal' },
  o: { tex: '\\mathbf{o}', hue: 'violet' },
  d: { tex: '\\mathbf{d}', hue: 'orange' },
  t: { tex: 't', hue: 'teal' },
  mint: { tex: '\\mathit{mint}', hue: 'blue' },
  maxt: { tex: '\\mathit{maxt}', hue: 'red' },
  p: { tex: '\\mathbf{p}', hue: 'pink' },
  i: { tex: 'i', hue: 'red' },
  j: { tex: 'j', hue: 'green' },
  fov: { tex: '\\mathit{fov}', hue: 'gold' },
  near: { tex: '\\mathit{near}', hue: 'teal' },
  far: { tex: '\\mathit{far}', hue: 'orange' },
  mx: { tex: 'm_x', hue: 'red' },
  my: { tex: 'm_y', hue: 'green' },
  A: { tex: 'A', hue: 'blue' },
  B: { tex: 'B', hue: 'pink' },
  a: { tex: 'a', hue: 'red' },
  b: { tex: 'b', hue: 'green' },
  c: { tex: '\\mathbf{c}', hue: 'blue' },
  r: { tex: 'r', hue: 'red' },
  offset: { tex: 'd', hue: 'blue' },
  N: { tex: '\\mathbf{N}', hue: 'green' },
  L: { tex: '\\mathbf{L}', hue: 'gold' },
  V: { tex: '\\mathbf{V}', hue: 'violet' },
  R: { tex: '\\mathbf{R}', hue: 'blue' },
  H: { tex: '\\mathbf{H}', hue: 'pink' },
  T: { tex: '\\mathbf{T}', hue: 'violet' },
  P: { tex: '\\mathbf{P}', hue: 'gold' },
  Q: { tex: '\\mathbf{Q}', hue: 'red' },
  Eone: { tex: '\\mathbf{E}_1', hue: 'green' },
  Etwo: { tex: '\\mathbf{E}_2', hue: 'blue' },
  wu: { tex: 'u', hue: 'green' },
  wv: { tex: 'v', hue: 'blue' },
  bent: { tex: "\\mathbf{d}'", hue: 'teal' },
  I: { tex: 'I', hue: 'gold' },
  ka: { tex: 'k_a', hue: 'blue' },
  kd: { tex: 'k_d', hue: 'red' },
  ks: { tex: 'k_s', hue: 'orange' },
  ns: { tex: 'n_s', hue: 'teal' },
  kr: { tex: 'k_r', hue: 'red' },
  kt: { tex: 'k_t', hue: 'teal' },
  thetaIn: { tex: 'θ_1', hue: 'orange' },
  thetaOut: { tex: 'θ_2', hue: 'teal' },
  D: { tex: 'D', hue: 'red' },
  G: { tex: 'G', hue: 'teal' },
  F: { tex: 'F', hue: 'blue' },
  // These take the place of TeX's own macros, so they are spelled with the letter itself.
  theta: { tex: 'θ', hue: 'gold' },
  eta: { tex: 'η', hue: 'violet' },
  alpha: { tex: 'α', hue: 'orange' },
} as const satisfies Record<string, { tex: string; hue: Hue }>;

export type SymbolName = keyof typeof SYMBOLS;

/** Colours every `data-sym` element, and lights up those that match the root's `data-lit`. */
export function symbolStyles(): string {
  const colours = Object.entries(SYMBOLS).map(([name, { hue }]) => `[data-sym=${name}]{--ink:var(--${hue})}`);
  const lit = Object.keys(SYMBOLS).map((name) => `[data-lit=${name}] [data-sym=${name}]`);
  return `${colours.join('')}${lit.join()}{--glow:color-mix(in srgb,var(--ink) 22%,transparent);--swell:1.7}`;
}
