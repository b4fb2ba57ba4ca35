import { cellText } from '../../components/cells.ts';
import { valueAt } from '../../components/state/model.ts';

// Works a chapter's formulas out from the digits that they print. Each number is the interval that rounds to it.

const LIVE = /\\live(col)?(?:\[([^\]]*)\])?\{([\w.]+)\}/g;

/** The text of every number that a `\live` prints. */
export function liveTexts(model, path, options = '-0.00') {
  const [value, [pattern]] = [valueAt(model, path), options.split(' ')];
  if (typeof value !== 'object') return [cellText(model, path, pattern)];
  return Array.from(value, (_, at) => cellText(model, `${path}.${at}`, pattern));
}

export const livesIn = (tex) => Array.from(tex.matchAll(LIVE), ([, , options, path]) => ({ path, options }));

function intervalOf(text) {
  const [, decimals = '', power = 0] = /^-?\d+(?:\.(\d+))?(?:e(-?\d+))?$/.exec(text.replaceAll('−', '-')) ?? unknown();
  const [value, half] = [Number(text.replaceAll('−', '-')), 0.5000001 * 10 ** (power - decimals.length)];
  return { low: value - half, high: value + half };
}

class Unknown extends Error {}
function unknown() {
  throw new Unknown();
}

const spanning = (...ends) => ({ low: Math.min(...ends), high: Math.max(...ends) });
const corners = (operate) => (a, b) =>
  spanning(...[a.low, a.high].flatMap((x) => [b.low, b.high].map((y) => operate(x, y))));
/** Applies to each part of a vector. */
const partwise = (operate) => (a, b) =>
  Array.isArray(a) || Array.isArray(b)
    ? (Array.isArray(a) ? a : b).map((_, at) => operate(a[at] ?? a, b[at] ?? b))
    : operate(a, b);

const add = partwise(corners((x, y) => x + y));
const subtract = partwise(corners((x, y) => x - y));
const scale = partwise(corners((x, y) => x * y));
const divide = partwise((a, b) => {
  if (b.low <= 0 && b.high >= 0) throw new RangeError('it divides by a printed zero');
  return corners((x, y) => x / y)(a, b);
});
const dot = (a, b) => scale(a, b).reduce(add);
function multiply(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b)) return scale(a, b);
  if (a.length < 16) return dot(a, b);
  const row = (at) => [0, 4, 8, 12].map((column) => a[column + (at % 4)]);
  return b.map((_, at) => dot(row(at), b.slice(at - (at % 4), at - (at % 4) + 4)));
}
const larger = corners(Math.max);
const ZERO = spanning(0);
const power = (a, b) => corners(Math.pow)(larger(a, ZERO), b);

/** The value of a side that has only numbers in it. `#n` stands for `values[n]`. */
function evaluate(side, values) {
  const tokens = side.match(/#\d+|[\d.]+|\\[a-z]+|\S/g) ?? [];
  const take = (token) => tokens[0] === token && tokens.shift();
  const closedBy = (token, value) => (take(token) ? value : unknown());
  function atom() {
    const token = tokens.shift() ?? unknown();
    if (token === '-') return subtract(ZERO, atom());
    if (token === '{') return closedBy('}', sum());
    if (token === '\\frac' || token === '\\tfrac') return divide(atom(), atom());
    if (token === '\\sqrt') return power(atom(), spanning(0.5));
    if (token === '\\max') return larger(...atom());
    if (token === '(') {
      const parts = [sum()];
      while (take(',')) parts.push(sum());
      return closedBy(')', parts.length > 1 ? parts : parts[0]);
    }
    if (token[0] === '#') {
      const parts = values[token.slice(1)].map(intervalOf);
      return parts.length > 1 ? parts : parts[0];
    }
    return /^\d/.test(token) ? spanning(Number(token)) : unknown();
  }
  const factor = (base = atom()) => (take('^') ? power(base, atom()) : base);
  function product() {
    let value = factor();
    for (;;) {
      if (take('/')) value = divide(value, factor());
      else if (take('\\cdot') || tokens[0]?.[0] === '#') value = multiply(value, factor());
      else return value;
    }
  }
  function sum() {
    let value = product();
    while (tokens[0] === '+' || tokens[0] === '-') value = (tokens.shift() === '+' ? add : subtract)(value, product());
    return value;
  }
  const value = sum();
  return tokens.length > 0 ? unknown() : value;
}

/** Each chain of equals signs in a formula, as its sides. */
function chainsIn(tex) {
  return tex
    .replace(/\\underbrace\{(#\d+)\}_\{.*?\}(?=\s)/g, '$1')
    .replace(/\\(wrap|left|right|begin\{aligned\}|end\{aligned\})|\\[ ,]/g, ' ')
    .replace(/\\\\(\[.*?\])?\s*&=/g, '=')
    .replaceAll('&', '')
    .split(/\\\\(?:\[.*?\])?|\\quad/)
    .map((chain) => chain.split(/=|\\approx/));
}

/** How many of a formula's equals signs stand between plain numbers, and what is wrong with any of them. */
export function checkFormula(tex, model) {
  const values = [];
  const numbered = tex.replace(
    LIVE,
    (_, _column, options, path) => `#${values.push(liveTexts(model, path, options)) - 1}`,
  );
  const [faults, checked] = [[], []];
  for (const sides of chainsIn(numbered)) {
    const printed = sides
      .join('=')
      .replace(/#(\d+)/g, (_, at) => values[at].join(', '))
      .trim();
    const known = sides.flatMap((side) => {
      try {
        return [[evaluate(side, values)].flat()];
      } catch (error) {
        if (!(error instanceof Unknown)) faults.push(`${printed}: ${error.message}`);
        return [];
      }
    });
    for (const side of known.slice(1)) {
      checked.push(printed);
      if (side.some(({ low, high }, at) => !(low <= known[0][at].high && high >= known[0][at].low)))
        faults.push(`${printed}: it does not hold`);
    }
  }
  return { checked: checked.length, faults };
}
