import { checkSize, ImageError, type Size } from './picture.ts';

/** The start of a PPM, PGM or PFM file. */
export interface Header extends Size {
  kind: string;
  channels: number;
  /** The sample that stands for white, or a PFM's scale. */
  most: number;
  /** Where its last number ends. */
  end: number;
  /** Where each thing after that which looks like a comment ends. */
  commentEnds: number[];
  /** What is wrong with it, if it could be understood all the same. */
  fault?: string | undefined;
}

const WORD = /(?:\s|#[^\r\n]*)*([^\s#]+)/y;
/** How far comments may run on after the last number. */
const MOST_AFTER = 1000;
const FIELDS = ['width', 'height', 'largest sample'];

export function quoted(word: string): string {
  return JSON.stringify(word.slice(0, 24));
}

/** `from` is just past the two letters of the kind. */
export function readHeader(text: string, kind: string, from: number): Header {
  const words: string[] = [];
  let fault: string | undefined;
  WORD.lastIndex = from;
  while (words.length < 3) {
    const word = WORD.exec(text)?.[1];
    if (word === undefined) throw new ImageError(`the header ends before its ${FIELDS[words.length]}`);
    const parts = word.split(/[,x]/);
    if (parts.length > 1)
      fault = `the header has ${quoted(word)} in it; its numbers must have only spaces between them`;
    words.push(...parts.filter(Boolean));
  }

  const isFloat = /^PF$/i.test(kind);
  const [width, height, most] = words.map((word, at) => {
    if ((isFloat && at === 2 ? /^[-+]?[\d.]+(e[-+]?\d+)?$/i : /^\d+$/).test(word)) return Number(word);
    throw new ImageError(`the header's ${FIELDS[at]} is ${quoted(word)}, which is not a whole number`);
  }) as [number, number, number];
  checkSize({ width, height });
  if (!isFloat && (most < 1 || most > 65535))
    throw new ImageError(`the header's largest sample is ${most}; it must be from 1 to 65535`);
  if (isFloat && !(Math.abs(most) > 0))
    throw new ImageError(`the header's scale is ${quoted(words[2]!)}. Write -1.0, or for big-endian samples 1.0`);
  const end = WORD.lastIndex;
  const comments = text.slice(end, end + MOST_AFTER).matchAll(/\s*#[^\r\n]*/gy);
  const commentEnds = Array.from(comments, (comment) => end + comment.index + comment[0].length);
  return { kind, channels: /[25f]/.test(kind) ? 1 : 3, width, height, most, end, commentEnds, fault };
}

export const SEVERAL_IMAGES =
  'the file holds more than one image. Does your program add to it, instead of replacing it?';

/** Why a count of samples or bytes does not suit the header. */
export function miscounted({ width, height }: Size, found: number, wanted: number, unit: string): string {
  const [has, needs] = [found, wanted].map((count) => count.toLocaleString('en'));
  const cause =
    found < wanted ? 'Did your program stop early, or not close the file?' : 'Do your loops run one step too far?';
  return `the file has ${has} ${unit}, but ${width}×${height} needs ${needs}. ${cause}`;
}
