import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bytes } from '../../src/doctor/compare.ts';

/** A canvas has no more pixels than this along a side. A larger picture is thinned out. */
const LONGEST_SIDE = 2048;

interface BitmapProps {
  picture: Bytes;
  label: string;
  /** A square of the picture to show instead of it all. It may overhang the edges. */
  crop?: { left: number; top: number; side: number };
}

export function Bitmap({ picture, label, crop }: BitmapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const step = crop ? 1 : Math.ceil(Math.max(picture.width, picture.height) / LONGEST_SIDE);
  const [width, height] = crop
    ? [crop.side, crop.side]
    : [Math.ceil(picture.width / step), Math.ceil(picture.height / step)];
  const { left = 0, top = 0 } = crop ?? {};

  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    const [from, to] = [new Uint32Array(picture.data.buffer), new Uint32Array(image.data.buffer)];
    for (let y = 0; y < height; y++) {
      for (let x = Math.max(0, -left); x < width && left + step * x < picture.width; x++)
        to[y * width + x] = from[(top + step * y) * picture.width + left + step * x] ?? 0;
    }
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [picture, left, top]);

  return (
    <canvas
      ref={canvas}
      width={width}
      height={height}
      role="img"
      aria-label={label}
      data-pixels={width < 500 || undefined}
    />
  );
}
