import { useSignal, useSignalEffect, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { JobBufferName, Job } from '../../src/jobs/job.ts';
import { PAUSE_MS } from '../../src/render/progressive.ts';
import type { Tile } from '../../src/render/tile.ts';
import * as m from '../../src/messages/messages.js';
import { useFigure } from '../figure-state.ts';
import { brief, fixed, tuple } from '../state/format.ts';
import type { Live } from '../state/live.ts';
import type { Pair } from '../state/vector.ts';
import { BUFFER_NAMES } from './buffer-names.ts';
import { poolFor } from './pools.ts';

function describe(buffer: JobBufferName, values: number[]): string {
  const [first = NaN, ...rest] = values;
  switch (buffer) {
    case 'depth':
      return first === 0 ? m.canvas_no_hit() : fixed(first, 3);
    case 'object':
      return first < 0 ? m.canvas_no_hit() : fixed(first, 0);
    case 'cost':
      return fixed(first, 0);
    case 'shadow':
    case 'facet-d':
    case 'facet-g':
    case 'facet-f':
    case 'furnace':
      return fixed(first);
    case 'ray-gap':
      if (!Number.isFinite(first)) return m.number_none();
      return m.canvas_reading_gap({ gap: brief(first), parts: rest.map(brief).join(', ') });
    default:
      return tuple(values, 3);
  }
}

interface Reading {
  text: string;
  color: string;
}

async function probe(job: Job, [left, top]: Pair, named: boolean, signal: AbortSignal): Promise<Reading> {
  const grid = { columns: job.scene.image.width, rows: job.scene.image.height };
  const sample = async (format: Tile['format']): Promise<number[]> => {
    const tile = await poolFor(job).run(
      job,
      { grid, format, left, top, width: 1, height: 1 },
      { signal, rank: () => 1 },
    );
    return [...tile.data].slice(0, 3);
  };
  const [values, bytes] = await Promise.all([sample('floats'), sample('bytes')]);
  const [pixel, value] = [tuple([left, top], 0), describe(job.buffer, values)];
  return {
    text: named ? m.canvas_reading_named({ pixel, buffer: BUFFER_NAMES[job.buffer], value }) : `${pixel} → ${value}`,
    color: `rgb(${bytes.join()})`,
  };
}

interface ReadoutProps {
  job: Live<Job>;
  pixel: ReadonlySignal<Pair | undefined>;
  hint: string;
  /** Whether to say what the value is, because nothing beside it does. */
  named: boolean;
}

/** The raw value of one pixel, which a worker traces for the purpose. */
export function Readout({ job, pixel, hint, named }: ReadoutProps): JSX.Element {
  const figure = useFigure();
  const reading = useSignal<Reading>();
  const probed = useRef<Job>();

  useSignalEffect(() => {
    const outdated = new AbortController();
    const show = (result?: Reading): void => {
      if (!outdated.signal.aborted) reading.value = result;
    };
    const [wanted, place] = figure.visible.value && pixel.value ? [job.value, pixel.value] : [];
    if (!wanted || !place) return show();
    // While the picture itself is changing, it needs the workers more.
    const delay = wanted === probed.current ? 0 : PAUSE_MS;
    const timer = setTimeout(() => {
      probed.current = wanted;
      probe(wanted, place, named, outdated.signal).then(show, () => show());
    }, delay);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  });

  if (!reading.value) return <span class="readout hint">{hint}</span>;
  return (
    <span class="readout">
      <span class="swatch" style={{ background: reading.value.color }} />
      {reading.value.text}
    </span>
  );
}
