import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { hasPngSignature } from 'fast-png';
import { readBinary } from './binary.ts';
import { quoted, readHeader } from './header.ts';
import { ImageError, type Picture, type Size } from './picture.ts';
import { readPlain } from './plain.ts';
import { readPng } from './png.ts';

/** A binary file's header, with its comments, must lie within this many bytes. */
const HEAD = 2 ** 16;
const NO_HEADER = 'the file has samples but no header. It must start with P3, the width and the height, and 255';

/**
 * Reads a PPM, PGM, PFM or PNG file, known by its contents, or throws an ImageError. A file with no header is
 * shown at the `expected` size.
 */
export function readImage(bytes: Uint8Array, expected: Size): Picture {
  if (hasPngSignature(bytes)) return readPng(bytes);
  const start = legacyHookDecode(bytes.subarray(0, HEAD));
  const [opening = '', kind] = /^\s*(P[2356Ff])(?=[\s#]|$)/.exec(start) ?? [];

  if (kind === 'P3' || kind === 'P2') {
    const text = legacyHookDecode(bytes);
    return readPlain(text, readHeader(text, kind, opening.length));
  }
  if (kind) {
    // With one character for each byte, a place in the text is a place in the file.
    const head = new TextDecoder('latin1').decode(bytes.subarray(0, HEAD));
    if (head.indexOf(kind) !== opening.length - 2)
      throw new ImageError(
        `this binary ${kind} file has been saved as text, as PowerShell's > does, which destroys its samples. Write P3, or write the file from your program`,
      );
    return readBinary(bytes, readHeader(head, kind, opening.length));
  }

  if (/^\s*\d+\s+\d/.test(start))
    return readPlain(legacyHookDecode(bytes), {
      ...expected,
      kind: 'P3',
      channels: 3,
      most: 255,
      end: 0,
      commentEnds: [],
      fault: NO_HEADER,
    });
  if (start.trim() === '') throw new ImageError('the file is empty');
  const text = /^[^\n\r]*/.exec(start.trim())?.[0] ?? '';
  const begins = /^[ -~]+$/.test(text)
    ? ` It starts with ${quoted(text)}, where a PPM has P3 or P6`
    : ' JPEG and the like blur pixels, so they cannot be compared';
  throw new ImageError(`this is not a PPM, PFM or PNG file.${begins}`);
}
