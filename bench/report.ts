export const median = (values) => percentile(values, 0.5);
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
export const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);
export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = (value) => `${value.toFixed(2)}×`;

/** Prints a Markdown table. */
export function table(title, head, rows) {
  console.log(`\n## ${title}\n`);
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}

/** Runs the contenders in turn, several times over, and gives each one's median. */
export function sideBySide(contenders, rounds = 3) {
  const results = Array.from({ length: rounds }, () => contenders.map((measure) => measure()));
  return contenders.map((_, index) => median(results.map((round) => round[index])));
}

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function elapsed(work) {
  const start = performance.now();
  await work();
  return ms(performance.now() - start);
}
