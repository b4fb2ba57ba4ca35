const BAR_WIDTH = 30;

export interface Progress {
  update: (fraction: number) => void;
  clear: () => void;
}

/** A bar on a terminal. In a pipe or a log it writes nothing. */
export function progressBar(stream: NodeJS.WriteStream): Progress {
  let shown = -1;
  return {
    update(fraction) {
      const percent = Math.floor(100 * fraction);
      if (!stream.isTTY || percent === shown) return;
      shown = percent;
      const bar = '█'.repeat(Math.floor(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, '░');
      stream.write(`\r${bar} ${String(percent).padStart(3)}%`);
    },
    clear() {
      if (shown >= 0) stream.write('\r\x1b[K');
    },
  };
}
