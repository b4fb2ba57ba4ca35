import { useSignalEffect } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Job } from '../../src/jobs/job.ts';
import type { Frame } from '../../src/render/frame.ts';
import { ProgressiveRender, type Picture, type Progress } from '../../src/render/progressive.ts';
import * as m from '../../src/messages/messages.js';
import { notify } from '../controls/notice.ts';
import { isPointerDown } from '../controls/pointer.ts';
import { useFigure } from '../figure-state.ts';
import { finishOpening } from '../opening.ts';
import { poolFor } from './pools.ts';
import { ReaderFault } from './reader-code.ts';

/** Enough for every worker to crash once. */
const MOST_RETRIES = 8;

export type PictureRequest = Omit<Picture<Job>, 'pool'>;

/**
 * Keeps a picture traced while its figure is in view. `request` may read live values, and is asked
 * again when they change. `paint` gets whole frames, the last of them marked final.
 */
export function usePicture(
  request: () => PictureRequest | undefined,
  paint: (frame: Frame, progress: Progress) => void,
): void {
  const figure = useFigure();

  const show = useMemo(() => {
    let wanted: string | undefined;
    let latest: Picture<Job> | undefined;
    let finished = false;
    let retries = 0;
    const render: ProgressiveRender<Job> = new ProgressiveRender({
      rank: figure.rank,
      held: isPointerDown,
      paint(frame, progress) {
        paint(frame, progress);
        finishOpening();
        finished = progress.final;
        if (finished) figure.setBusy(render, false);
      },
      fail(error) {
        // The pool has replaced the worker, and the new one may do better.
        if (!(error instanceof ReaderFault) && retries++ < MOST_RETRIES) return render.show(latest);
        figure.setBusy(render, false);
        if (error instanceof ReaderFault) return;
        console.error(error);
        notify(m.canvas_trace_failed());
      },
    });

    return (picture: PictureRequest | undefined): void => {
      const key = picture && JSON.stringify(picture);
      // A finished picture outlasts scrolling away and back.
      if (key === wanted || (!picture && finished)) return;
      wanted = key;
      finished = false;
      figure.setBusy(render, picture !== undefined);
      retries = 0;
      latest = picture && { ...picture, pool: poolFor(picture.job) };
      render.show(latest);
    };
  }, []);

  useEffect(() => () => show(undefined), []);
  useSignalEffect(() => show(figure.visible.value ? request() : undefined));
}
