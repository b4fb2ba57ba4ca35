// A worker that is killed, as for want of memory, sends no event. But its locks are released.

const PREFIX = 'raybook-worker ';

/** In a worker: takes a lock for as long as it lives, and tells the page its name. Plain http has no locks. */
export function holdLivenessLock(): void {
  if (!isSecureContext) return;
  const name = PREFIX + String(Math.random());
  navigator.locks
    .request(name, () => {
      postMessage(name);
      return new Promise(() => undefined);
    })
    .catch(() => undefined);
}

/** In the page: waits for the end of the worker that holds a lock. */
export function watchLivenessLock(name: string, onEnd: () => void): void {
  void navigator.locks.request(name, onEnd);
}
