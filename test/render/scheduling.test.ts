import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pool } from '../../src/workers/pool.ts';
import { ProgressiveRender } from '../../src/render/progressive.ts';

/** A pool whose threads answer only when the test says so. */
function manualPool(size, answer = (job, task) => task) {
  const inbox = [];
  const log = { spawned: 0, messages: [] };
  const pool = new Pool(size, ({ onReply, onError }) => {
    log.spawned++;
    let job;
    const post = (message) => {
      job = message.job ?? job;
      log.messages.push(message);
      inbox.push({ reply: () => onReply({ answer: answer(job, message.task) }), crash: onError });
    };
    return { post, stop() {} };
  });
  async function work(count = Infinity) {
    for (let done = 0; done < count && inbox.length > 0; done++) {
      inbox.shift().reply();
      await turn();
    }
  }
  return { pool, inbox, log, work };
}

test('the most urgent task goes first, a withdrawn one never, and a job is sent once', async () => {
  const { pool, log, work } = manualPool(1);
  const [job, withdrawn] = [{}, new AbortController()];
  pool.run(job, 'running');
  pool.run(job, 'low');
  const dropped = pool.run(job, 'withdrawn', { signal: withdrawn.signal, rank: () => 9 }).catch(() => 'dropped');
  pool.run(job, 'high', { rank: () => 1 });
  withdrawn.abort();
  await work();
  expect(log.messages).toEqual([{ job, task: 'running' }, { task: 'high' }, { task: 'low' }]);
  expect(await dropped).toBe('dropped');
});

test('a crashed thread fails its task, and a new one takes the next', async () => {
  const { pool, inbox, log, work } = manualPool(1);
  const job = {};
  const [first, second] = [pool.run(job, 1).catch((error) => error.message), pool.run(job, 2)];
  inbox.shift().crash(new Error('out of memory'));
  await work();
  expect([await first, await second, log.spawned, log.messages[1].job]).toEqual(['out of memory', 2, 2, job]);
});

/** Each tile is filled with its job's shade, so that a frame shows which jobs went into it. */
function sink(held) {
  const fill = (job, { width, height }) => ({
    data: new Uint8ClampedArray(4 * width * height).fill(job.shade),
    ms: width * height * 0.001,
    rays: 0,
    sum: 0,
    max: 0,
  });
  const { pool, work } = manualPool(2, fill);
  const painted = [];
  const render = new ProgressiveRender({
    rank: () => 1,
    held,
    fail: (error) => painted.push(error),
    paint: ({ width, data }, { final }) => painted.push({ width, shades: [...new Set(data)], final }),
  });
  const show = (shade) => render.show({ pool, job: { shade }, grids: [{ columns: 300, rows: 200 }] });
  return { show, work, painted, render };
}

test('a picture is painted whole and coarse, then whole and fine', async () => {
  const { show, work, painted } = sink();
  show(1);
  await expect.poll(() => work().then(() => painted.length)).toBe(2);
  expect(painted).toEqual([
    { width: expect.toSatisfy((width) => width < 200), shades: [1], final: false },
    { width: 300, shades: [1], final: true },
  ]);
});

test.each([1, 3, 8, 15])(
  'with a change after every %d tiles, frames keep coming, unmixed and in order',
  async (tiles) => {
    const { show, work, painted } = sink();
    for (let shade = 1; shade <= 30; shade++) {
      show(shade);
      await work(tiles);
    }
    expect(painted.length).toBeGreaterThanOrEqual(4);
    // After a drag, refining waits for a pause.
    await expect.poll(() => work().then(() => painted.at(-1).final)).toBe(true);
    const shades = painted.flatMap((frame) => frame.shades);
    expect(shades).toHaveLength(painted.length);
    expect(shades).toEqual(shades.toSorted((a, b) => a - b));
    expect(painted.filter((frame) => frame.final)).toEqual([{ width: 300, shades: [30], final: true }]);
  },
);

test('a picture that is taken away stops being refined', async () => {
  const { show, work, painted, render } = sink();
  show(1);
  render.show();
  await work();
  expect(painted.map((frame) => frame.final)).toEqual([false]);
});

test('while a pointer is down, refining waits for a longer pause, but not for ever', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const framesAfter = async (ms, held) => {
    const { show, work, painted } = sink(() => held);
    show(1);
    await work();
    await vi.advanceTimersByTimeAsync(ms);
    await work();
    return painted.length;
  };
  expect([await framesAfter(100, false), await framesAfter(100, true), await framesAfter(300, true)]).toEqual([
    2, 1, 2,
  ]);
});
