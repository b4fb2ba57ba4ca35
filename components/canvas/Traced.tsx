import { useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { FigureBufferName, FigureJob, Setup } from '../../src/lessons/figure-job.ts';
import type { SwapName } from '../../src/lessons/swaps.ts';
import type { Scene } from '../../src/tracer/description.ts';
import { Segments } from '../controls/Switch.tsx';
import { useOwnParams } from '../figure-state.ts';
import type { IslandProps } from '../island.ts';
import { choice, type ChoiceParam } from '../state/choice.ts';
import { derived, type Live } from '../state/live.ts';
import { find, findA, valueAt, type Model } from '../state/model.ts';
import type { Param } from '../state/param.ts';
import { Rig, rig as newRig } from '../state/rig.ts';
import { vector, VectorParam, type Pair } from '../state/vector.ts';
import { strings } from '../strings.ts';
import { useWidth } from '../use-width.ts';
import { GapScale, type GapTotals } from './GapScale.tsx';
import { eyeGestures, pickGestures, pixelAt, placeOf } from './gestures.ts';
import { gridsFor } from './grids.ts';
import { Overlay } from './Overlay.tsx';
import { Readout } from './Readout.tsx';
import { usePicture } from './use-picture.ts';

/** `docs/authoring.md` explains these. The strings are paths into the page's model. */
export interface TracedProps {
  /** A rig's name, or a built-in scene, which then gets a rig of its own. */
  of: string | Scene;
  label: string;
  title?: string | undefined;
  buffers: [FigureBufferName, ...FigureBufferName[]];
  swaps?: SwapName[] | undefined;
  setup?: string | undefined;
  orbit?: boolean | undefined;
  pick?: string | undefined;
  overlay?: string | undefined;
  pixels?: boolean | undefined;
}

interface Subject {
  rig: Rig;
  buffer: ChoiceParam<FigureBufferName>;
  job: Live<FigureJob>;
  own: Param<unknown>[];
}

function subjectOf(model: Model, { of, buffers, swaps = [], setup }: TracedProps): Subject {
  const names = Object.fromEntries(buffers.map((name) => [name, strings.buffers[name]]));
  const buffer = choice(strings.buffer, names as Record<FigureBufferName, string>);
  const own: Param<unknown>[] = [buffer];

  function ownRig(scene: Scene): Rig {
    const eye = vector({ label: strings.camera.eye, value: scene.camera.eye, min: -1e6, max: 1e6 });
    own.push(eye);
    return newRig(scene, { eye });
  }
  const rig = typeof of === 'string' ? findA(Rig, model, of) : ownRig(of);

  const job = derived(() => ({
    scene: rig.scene,
    buffer: buffer.value,
    swaps,
    ...(setup === undefined ? {} : (valueAt(model, setup) as Setup)),
  }));
  return { rig, buffer, job, own };
}

/** A canvas that the page's workers keep traced. */
export function Traced({ model, ...props }: IslandProps<TracedProps>): JSX.Element {
  const { label, title, buffers, orbit, overlay, pixels } = props;
  const { rig, buffer, job, own } = useMemo(() => subjectOf(model, props), []);
  const picked = props.pick === undefined ? undefined : findA(VectorParam, model, props.pick);
  const room = useMemo(() => rig.width / rig.height, []);
  useOwnParams(...own);

  const canvas = useRef<HTMLCanvasElement>(null);
  const cssWidth = useWidth(canvas);
  const pointer = useSignal<Pair>();
  const totals = useSignal<GapTotals>();
  const pixel = useComputed(() => (pointer.value ? pixelAt(rig, pointer.value) : (picked?.value as Pair | undefined)));

  usePicture(
    () => {
      const { width, height } = rig;
      if (pixels || buffer.value === 'ray-gap') return { job: job.value, grids: [{ columns: width, rows: height }] };
      const across = cssWidth.value;
      return across
        ? { job: job.value, grids: gridsFor(across, (across * height) / width, devicePixelRatio) }
        : undefined;
    },
    ({ data, width, height, sum, max }, final) => {
      if (!canvas.current) return;
      Object.assign(canvas.current, { width, height });
      canvas.current.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
      if (buffer.value === 'ray-gap') totals.value = { width, height, sum, max, final };
    },
  );

  const [gestures, hint, keys] = picked
    ? [pickGestures(rig, picked), strings.hintPick, strings.keysPick]
    : orbit
      ? [eyeGestures(rig), strings.hintOrbit, strings.keysOrbit]
      : [{}, strings.hintRead, undefined];
  const { gapScale = 1 } = job.value;
  const track = (event: PointerEvent): void => void (pointer.value = placeOf(event));

  return (
    <div class="traced">
      {title && <div class="panel-title">{title}</div>}
      <div class="stage" style={{ '--room': room, '--aspect': rig.width / rig.height }}>
        <div
          class="picture"
          data-gesture={picked ? 'pick' : orbit ? 'orbit' : undefined}
          role={keys ? 'application' : 'img'}
          aria-label={keys ? `${label}. ${keys}` : label}
          tabIndex={keys ? 0 : undefined}
          {...gestures}
          onPointerDownCapture={track}
          onPointerMove={track}
          // A finger leaves as it lifts, and its reading should stay.
          onPointerLeave={(event) => (event.pointerType === 'mouse' || picked) && (pointer.value = undefined)}
        >
          <canvas ref={canvas} data-pixels={pixels} />
          {(pixels || picked || overlay) && (
            <Overlay
              rig={rig}
              lines={pixels}
              picked={picked}
              draw={overlay ? (find(model, overlay) as () => ComponentChildren) : undefined}
            />
          )}
        </div>
      </div>
      <div class="canvas-bar">
        <Readout job={job} pixel={pixel} hint={hint} />
        {buffers.length > 1 && <Segments param={buffer} />}
      </div>
      {buffer.value === 'ray-gap' && <GapScale top={gapScale} totals={totals.value} />}
    </div>
  );
}
