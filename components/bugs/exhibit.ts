import type { BugId } from '../../src/bugs/index.ts';
import { catalogue } from '../../src/bugs/catalogue/index.ts';
import { showcase } from '../../src/bugs/catalogue/showcases.ts';
import { still } from '../../src/prerender/stills.ts';
import type { Exhibit } from './BugFigures.tsx';

/** A picture this narrow is there to show its pixels. */
const FEW_PIXELS = 100;

/** What a page needs to show a bug, worked out in the build. */
export async function exhibit(id: BugId): Promise<Exhibit> {
  const scene = showcase(id);
  const pixels = scene.image.width < FEW_PIXELS || id === 'shadow-acne';
  const [wrong, right] = [
    await still({ scene, buffer: 'color', swaps: [id] }, pixels),
    await still({ scene, buffer: 'color', swaps: [] }, pixels),
  ];
  return { id, title: catalogue[id].title, looks: catalogue[id].looks, scene, pixels, stills: { wrong, right } };
}
