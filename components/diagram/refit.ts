import type { Pair } from '../state/vector.ts';
import type { Point, Sheet } from './sheet.ts';

/** A point nearer to an edge than this many pixels is as good as out of view. */
const EDGE = 4;
/** One that has left is brought this far inside, so that what is drawn round it shows too. */
const MARGIN = 0.14;

/** How a sheet is shrunk about its top left corner, and then shifted. */
export interface Framing {
  zoom: number;
  shift: Pair;
}

/** The least zooming out that shows the whole sheet, and all of some points too. */
export function framingFor({ width, height, project }: Sheet, points: Point[]): Framing {
  const places = points.flatMap((point) => {
    const place = project(point);
    return place?.every(Number.isFinite) ? [place] : [];
  });
  const [across, down] = [width, height].map((size, axis) => {
    const parts = places.map((place) => place[axis] ?? 0);
    const [least, most] = [Math.min(size / 2, ...parts), Math.max(size / 2, ...parts)];
    const margin = MARGIN * (Math.max(size, most) - Math.min(0, least));
    const [from, to] = [least < EDGE ? least - margin : 0, most > size - EDGE ? most + margin : size];
    return { size, middle: (from + to) / 2, zoom: size / (to - from) };
  }) as [Extent, Extent];
  const zoom = Math.min(across.zoom, down.zoom);
  return { zoom, shift: [across, down].map(({ size, middle }) => size / 2 - zoom * middle) as Pair };
}

type Extent = Record<'size' | 'middle' | 'zoom', number>;

export function framed(sheet: Sheet, { zoom, shift: [right, down] }: Framing): Sheet {
  return {
    ...sheet,
    project(point) {
      const place = sheet.project(point);
      return place && [zoom * place[0] + right, zoom * place[1] + down];
    },
    unproject: ([x, y], beside) => sheet.unproject([(x - right) / zoom, (y - down) / zoom], beside),
    scaleAt: (point) => zoom * sheet.scaleAt(point),
  };
}
