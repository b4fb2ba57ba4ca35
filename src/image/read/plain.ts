import { miscounted, quoted, type Header } from './header.ts';
import { ImageError, Samples, type Picture } from './picture.ts';
import type { ImageProblem } from './problems.ts';

const [NEWLINE, RETURN, SPACE, HASH, ZERO] = [10, 13, 32, 35, 48];
/** C turns NaN into the integer furthest from zero. */
const CAST_NAN = 2 ** 31 - 1;

/** A sample that is more than plain digits, or undefined if it is no number at all. */
function oddSample(word: string): number | undefined {
  if (/^[-+]?nan(\(\w*\))?$/i.test(word)) return NaN;
  if (/^[-+]?inf(inity)?$/i.test(word)) return word.startsWith('-') ? -Infinity : Infinity;
  const value = Number(word);
  if (Number.isNaN(value)) return undefined;
  return Math.abs(value) >= CAST_NAN ? NaN : value;
}

function notASample(word: string): ImageProblem {
  if (/[^ -~]/.test(word)) return { id: 'image-binary-samples' };
  return { id: /^[a-z]/i.test(word) ? 'image-stray-word' : 'image-sample-separator', word: quoted(word) };
}

/** Reads the samples of a P3 or P2 file. */
export function readPlain(text: string, header: Header): Picture {
  const samples = new Samples(header, header.channels, header.most);
  const { picture } = samples;

  for (let at = header.end; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (code === HASH) while (at < text.length && code !== NEWLINE && code !== RETURN) code = text.charCodeAt(++at);
    if (!(code > SPACE)) continue;

    const start = at;
    let value = 0;
    for (; code > SPACE && code !== HASH; code = text.charCodeAt(++at))
      value = code >= ZERO && code < ZERO + 10 ? 10 * value + code - ZERO : NaN;
    const sample = value < CAST_NAN ? value : oddSample(text.slice(start, at));
    if (sample === undefined) {
      const word = text.slice(start, at);
      const another = /^\uFEFF?P\d$/.test(word);
      // Words after a whole picture, such as "Done.", change nothing.
      if (samples.count === samples.wanted && !another && !/P3\s/.test(text.slice(at))) break;
      const line = text.slice(0, start).split(/\r\n?|\n/).length;
      const problem: ImageProblem = another ? { id: 'image-several' } : notASample(word);
      throw new ImageError(header.fault ?? { ...problem, line }, picture);
    }
    samples.add(sample);
    at--;
  }

  if (header.fault) throw new ImageError(header.fault, picture);
  if (samples.count === samples.wanted - 1) throw new ImageError({ id: 'image-one-short' }, picture);
  if (samples.count !== samples.wanted)
    throw new ImageError(miscounted(header, samples.count, samples.wanted, 'samples'), picture);
  return picture;
}
