import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { COMMAND, raybook, serveBook } from '../support/command.ts';

const book = await serveBook();
afterAll(book.stop);

test('the book is served on the loopback address', async () => {
  expect(book.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//);
  expect(await (await fetch(`${book.url}chapters/look-at/`)).text()).toContain('Aiming the camera');
});

test.each(['chapters/nothing/', '..%2Fpackage.json', '%E0%A4%A'])('%s is not found', async (path) => {
  const response = await fetch(book.url + path);
  expect(response.status).toBe(404);
  expect(await response.text()).toContain('This ray hit nothing');
});

test('a port that is taken is reported', () => {
  const { status, stderr } = raybook('--port', new URL(book.url).port);
  expect(status).toBe(2);
  expect(stderr).toContain('address already in use');
});

test.each(['bytes=500-100', 'bytes=-0', 'bytes=9999999-', 'nonsense'])('the range %s gets the page', async (range) => {
  expect(await (await fetch(book.url, { headers: { range } })).text()).toContain('</html>');
});

test('doubled slashes lead to the page, and never to another host', async () => {
  const locationOf = async (path) => (await fetch(book.url + path, { redirect: 'manual' })).headers.get('location');
  expect(await locationOf('/doctor//?scene=a//b')).toBe('/doctor/?scene=a//b');
});

test('with the usual port taken, it points to the book there, or says what another port means', async ({ skip }) => {
  const other = createServer((_, response) => response.end('<title>Something else</title>'));
  await once(other.listen(4321, '127.0.0.1'), 'listening').catch(() => skip('port 4321 is in use'));
  const start = () => promisify(execFile)(process.execPath, [COMMAND]).catch((error) => error);
  const refused = await start();
  await once(other.close(), 'close');
  expect([refused.code, refused.stdout]).toEqual([2, '']);
  expect(refused.stderr).toMatch(/another program is using port 4321[^]*--port[^]*saved/);

  const first = spawn(process.execPath, [COMMAND]);
  onTestFinished(() => first.kill());
  await once(first.stdout, 'data');
  expect((await start()).stdout).toBe('Raybook is already running at http://127.0.0.1:4321/\n');
});
