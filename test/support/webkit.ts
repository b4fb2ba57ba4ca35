import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { which } from '../../src/launcher/system.mjs';

export const HAS_WEBKIT = Boolean(which('WebKitWebDriver') && which('Xvfb'));

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK's own browser on a virtual screen, for the length of a test, and drives it by WebDriver. */
export async function openWebKit() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1000x24', '-nolisten', 'tcp']);
  onTestFinished(() => screen.kill());
  const [[display], port] = await Promise.all([once(screen.stdout, 'data'), freePort()]);
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
  });
  onTestFinished(() => driver.kill());

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect.poll(() => send('/status', undefined, 'GET')).toMatchObject({ ready: true });
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => send(session, undefined, 'DELETE'));

  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (work, ...args) => send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
  };
}
