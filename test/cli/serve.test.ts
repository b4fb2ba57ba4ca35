import { afterAll, expect, test } from 'vitest';
import { raybook, serveBook } from '../support/command.ts';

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
