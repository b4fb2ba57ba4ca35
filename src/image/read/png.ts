import { decodePasses, WIDTH_AT, type Pass } from './adam7.ts';
import { checkSize, ImageError, Samples, type Picture, type Size } from './picture.ts';

function decoded(bytes: Uint8Array): { size: Size; passes: Pass[] } {
  try {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const size = { width: view.getUint32(WIDTH_AT), height: view.getUint32(WIDTH_AT + 4) };
    checkSize(size);
    return { size, passes: decodePasses(bytes, size) };
  } catch (error) {
    throw error instanceof ImageError ? error : new ImageError({ id: 'image-damaged-png' });
  }
}

/** Reads a PNG of any colour type and depth. Alpha is ignored. */
export function readPng(bytes: Uint8Array): Picture {
  const { size, passes } = decoded(bytes);
  const { depth, channels, palette } = passes[0]!.png;
  const colours = channels > 2 ? 3 : 1;
  const indexed = channels === 1 ? palette : undefined;
  const perPixel = indexed ? 3 : colours;
  const samples = new Samples(size, perPixel, indexed ? 255 : 2 ** depth - 1);

  for (const { png, place } of passes) {
    const { width, height, data } = png;
    const [left, top, across, down] = place;
    // Samples of under 8 bits share bytes, and each row starts on a new one.
    const rowBytes = Math.ceil((width * depth) / 8);
    const packed = (x: number, y: number): number =>
      (data[y * rowBytes + ((x * depth) >> 3)]! >> (8 - depth - ((x * depth) & 7))) & (2 ** depth - 1);

    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        samples.count = perPixel * ((top + y * down) * size.width + left + x * across);
        for (let channel = 0; channel < colours; channel++) {
          const sample = depth < 8 ? packed(x, y) : data[channels * (y * width + x) + channel]!;
          if (indexed) for (let part = 0; part < 3; part++) samples.add(indexed[sample]?.[part] ?? 0);
          else samples.add(sample);
        }
      }
    }
  }
  return samples.picture;
}
