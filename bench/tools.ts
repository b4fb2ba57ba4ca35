import { join } from 'node:path';
import { raybook } from '../test/support/command.ts';
import { mixedScene } from '../test/support/mixed-scene.ts';
import { dragFigure, idle, inBrowser, inTurn } from './browser.ts';
import { elapsed, median, ms, table, timed } from './report.ts';
import { folder, saved } from './scenes.ts';

const PICTURES = [
  ['games101-5', 320, []],
  ['games101-5', 1280, []],
  ['games101-5', 1280, ['pixel-corner', 'no-uv-sum']],
  ['courtyard', 1280, ['mirrored', 'peter-panning']],
  ['glass-ball', 1280, ['pixel-corner', 'eta-inverted']],
  ['games101-5', 4096, ['bgr']],
  ['one-weekend', 400, []],
  ['games101-7', 784, []],
  ['games101-7', 784, ['lamp-cosine-missing']],
];

const HEIGHTS = { 'one-weekend': 9 / 16, 'games101-7': 1 };

export const doctor = () =>
  inBrowser(async (open) => {
    const rows = await inTurn(PICTURES, async ([scene, width, bugs]) => {
      const [file, height] = [join(folder, 'patient.png'), Math.round(width * (HEIGHTS[scene] ?? 0.75))];
      raybook(
        'render',
        scene,
        '--out',
        file,
        '--width',
        width,
        '--height',
        height,
        ...bugs.flatMap((bug) => ['--bug', bug]),
      );
      const page = await open(`doctor/?scene=${scene}`);
      const onPage = await elapsed(async () => {
        await page.getByLabel('Choose a file').setInputFiles(file);
        await page.waitForFunction(() => document.querySelector('[data-verdict]'), null, { timeout: 120_000 });
      });
      await page.close();
      return [
        `${scene}, ${width}×${height}`,
        bugs.join(', ') || 'none',
        ms(timed(() => raybook('doctor', file, '--scene', scene))),
        onPage,
      ];
    });
    table('The doctor', ['Picture', 'Bugs', 'Command', 'Page'], rows);
  });

export const playground = () =>
  inBrowser(async (open) => {
    const rows = await inTurn([10, 1000, 10_000], async (count) => {
      const file = saved(mixedScene(21, count));
      const page = await open('playground/');
      const press = (name) => page.getByRole('button', { name, exact: true }).click();
      const painted = async (work) => {
        const before = await page.evaluate(() => log.paints.length);
        await work();
        await page.waitForFunction((seen) => log.paints.length > seen, before);
      };
      const opening = await elapsed(() => painted(() => page.getByLabel('Open files').setInputFiles(file)));
      await idle(page);
      const editing = await elapsed(() =>
        painted(() => page.getByRole('spinbutton', { name: 'fov' }).press('ArrowUp')),
      );
      const { delays } = await dragFigure(page, page.locator('#view'));
      await idle(page);
      await press('Export and share');
      const exporting = await elapsed(() => Promise.all([page.waitForEvent('download'), press('PNG')]));
      await page.close();
      const command = timed(() => raybook('render', file, '--out', join(folder, 'out.png')));
      return [count.toLocaleString('en'), opening, editing, ms(median(delays)), exporting, ms(command)];
    });
    table('The playground', ['Shapes', 'Open', 'Edit', 'Drag', 'Export 1080p', 'The command'], rows);
  });
