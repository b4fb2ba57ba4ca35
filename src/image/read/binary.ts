import { miscounted, type Header } from './header.ts';
import { ImageError, NOT_A_NUMBER, Samples, type Picture } from './picture.ts';

const [NEWLINE, RETURN, SPACE, P] = [10, 13, 32, 80];

/**
 * The bytes after the header. One white byte ends that, whatever the next looks like. If it is a return and
 * every newline in the file follows one, the file was written as text, and those returns are taken out.
 */
function bodyOf(bytes: Uint8Array, end: number, wanted: number): { body: Uint8Array; textMode: boolean } {
  const crlf = bytes[end] === RETURN && bytes[end + 1] === NEWLINE && bytes.length > end + 1 + wanted;
  const body = bytes.subarray(end + (crlf ? 2 : 1));
  const textMode = crlf && body.every((byte, at) => byte !== NEWLINE || body[at - 1] === RETURN);
  return { body: textMode ? body.filter((byte, at) => byte !== RETURN || body[at + 1] !== NEWLINE) : body, textMode };
}

function readWhole(view: DataView, header: Header, size: number): Picture {
  const samples = new Samples(header, header.channels, header.most);
  const end = Math.min(view.byteLength - size + 1, size * samples.wanted);
  for (let at = 0; at < end; at += size) samples.add(size === 1 ? view.getUint8(at) : view.getUint16(at));
  return samples.picture;
}

/** A PFM has its bottom row first. Its scale multiplies each sample, as in pbrt, and a minus says little-endian. */
function readFloats(view: DataView, { width, height, channels, most }: Header): Picture {
  const [data, marks] = [new Float32Array(3 * width * height), new Uint8Array(width * height)];
  const pixels = Math.min(width * height, Math.floor(view.byteLength / (4 * channels)));
  for (let from = 0; from < pixels; from++) {
    const pixel = (height - 1 - Math.floor(from / width)) * width + (from % width);
    for (let channel = 0; channel < 3; channel++) {
      const value = Math.abs(most) * view.getFloat32(4 * (channels * from + (channel % channels)), most < 0);
      data[3 * pixel + channel] = value;
      if (Number.isNaN(value)) marks[pixel] = NOT_A_NUMBER;
    }
  }
  return { width, height, data, marks };
}

/** Reads the samples of a P6, P5 or PFM file. */
export function readBinary(bytes: Uint8Array, header: Header): Picture {
  const size = /f/i.test(header.kind) ? 4 : header.most > 255 ? 2 : 1;
  const wanted = size * header.channels * header.width * header.height;
  const fits = ({ body }: { body: Uint8Array }): boolean =>
    body.length >= wanted && body.subarray(wanted).every((byte) => byte === NEWLINE || byte === RETURN);
  // Samples can look like a comment, so one counts only where they fit after it, and not before.
  const end = [header.end, ...header.commentEnds].find((each) => fits(bodyOf(bytes, each, wanted)));
  const { body, textMode } = bodyOf(bytes, end ?? header.end, wanted);
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  const picture = { ...(size === 4 ? readFloats(view, header) : readWhole(view, header, size)), textMode };

  const rest = body.subarray(wanted);
  const extra = rest.findIndex((byte) => byte > SPACE);
  if (header.fault) throw new ImageError(header.fault, picture);
  if (rest[extra] === P && rest[extra + 1] === header.kind.charCodeAt(1))
    throw new ImageError({ id: 'image-several' }, picture);
  if (end !== undefined) return picture;
  if (rest.length <= 2 && rest.length > 0 && body[0]! <= SPACE)
    throw new ImageError({ id: 'image-extra-white-space' }, picture);
  if (3 * body.length === 4 * wanted) throw new ImageError({ id: 'image-alpha', kind: header.kind }, picture);
  if (/^[\d\s]{40}/.test(String.fromCharCode(...body.subarray(0, 40))))
    throw new ImageError({ id: 'image-text-samples', kind: header.kind }, picture);
  throw new ImageError(miscounted(header, body.length, wanted, 'bytes'), picture);
}
