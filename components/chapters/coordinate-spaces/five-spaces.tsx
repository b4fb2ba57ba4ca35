import type { ComponentChildren, JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { SymbolName } from '../../../src/prerender/symbols.ts';
import type { Triple } from '../../../src/tracer/description.ts';
import {
  Axes,
  divisible,
  Dot,
  fixed,
  Flat,
  Frustum,
  Handle,
  Label,
  Line,
  rectangle,
  Scenery,
  Space,
  triple,
  tuple,
  windowAt,
  type Pair,
  type Point,
} from '../../kit.ts';
import { journey, p, view } from './params.ts';

type Journey = ReturnType<typeof journey>;

const flat = (point: ArrayLike<number> & Record<0 | 1, number>): Pair => [point[0], point[1]];

function Panel({ numbers, children }: { numbers: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      {children}
      <p data-sym="p">{numbers}</p>
    </div>
  );
}

/** The letter F and the point, as one of the last three spaces holds them. Nothing behind the eye is drawn. */
function Contents({ space }: { space: (stops: Journey) => Point }): JSX.Element {
  const ahead = (stops: Journey): boolean => stops.clip[3] > 0 && divisible(stops.clip[3]);
  const letter = view.scene.objects.flatMap((object) =>
    object.type === 'triangle' ? [object.vertices.map(journey)] : [],
  );
  const point = journey(p.value);
  return (
    <>
      {letter.map(
        (corners) => corners.every(ahead) && <Line points={corners.map(space)} closed color="#e6a62e" look="solid" />,
      )}
      {ahead(point) && <Dot at={space(point)} size={6} sym="p" />}
    </>
  );
}

/** Clip space and NDC are short from front to back, so they are drawn stretched that way. */
const drawnOut = (x: number, y: number, depth: number): Triple => [x, y, 2.6 * depth];

function square(reach: number, depth: number): Point[] {
  return rectangle([-reach, reach], [-reach, reach]).map(([x, y]) => drawnOut(x, y, depth));
}

function Corner({ at, shift, children }: { at: Point; shift: number; children: string }): JSX.Element {
  return (
    <Label at={at} shift={[0, shift]} hue="muted" look="small">
      {children}
    </Label>
  );
}

/** The four spaces with depth are seen from one side, so that each can be compared with the last. */
const SIDE = { from: [1, 0.42, -0.5] satisfies Triple, aspect: 1.6 };
const CLIP_AXES: [SymbolName, Point][] = [
  ['x', [1, 0, 0]],
  ['y', [0, 1, 0]],
  ['w', [0, 0, 1]],
];

export function FiveSpaces(): JSX.Element {
  const { camera, scene, width, height } = view;
  const stops = journey(p.value);
  const w = stops.clip[3];
  const { near: nearW, far: farW } = scene.camera;
  const [near, far] = [windowAt(camera, nearW), windowAt(camera, farW)];
  const inCamera = (point: Point): Point => triple(journey(point).camera);
  return (
    <div class="five">
      <Panel numbers={tuple(p.value)}>
        <Space
          title={m.coordinate_spaces_five_world_title()}
          centre={[0, -0.1, 3.1]}
          span={10}
          {...SIDE}
          keep={[camera.eye, p.value]}
          label={m.coordinate_spaces_five_world_alt()}
        >
          <Scenery scene={scene} />
          <Frustum near={near} far={far} />
          <Axes size={1.2} />
          <Dot at={camera.eye} sym="eye" name={m.shared_mark_eye()} />
          <Handle param={p} name="p" />
        </Space>
      </Panel>
      <Panel numbers={tuple(stops.camera.slice(0, 3))}>
        <Space
          title={m.coordinate_spaces_five_camera_title()}
          centre={[0, 0.2, 5.2]}
          span={10}
          {...SIDE}
          keep={[triple(stops.camera)]}
          label={m.coordinate_spaces_five_camera_alt()}
        >
          <Scenery scene={scene} place={inCamera} />
          <Frustum near={near.map(inCamera)} far={far.map(inCamera)} />
          <Axes size={1.4} />
          <Dot at={triple(stops.camera)} size={6} sym="p" />
        </Space>
      </Panel>
      <Panel numbers={`${tuple(stops.clip.slice(0, 3))}, w = ${fixed(w)}`}>
        <Space
          title={m.coordinate_spaces_five_clip_title()}
          centre={drawnOut(0, 0, 4.6)}
          span={24}
          {...SIDE}
          label={m.coordinate_spaces_five_clip_alt()}
        >
          <Frustum near={square(nearW, nearW)} far={square(farW, farW)} />
          <Line points={square(w, w)} closed sym="w" look="thin dashed" />
          <Axes size={4.5} axes={CLIP_AXES} look="thin" />
          <Contents space={({ clip: [x, y, , depth] }) => drawnOut(x, y, depth)} />
        </Space>
      </Panel>
      <Panel numbers={divisible(w) ? tuple(stops.ndc) : m.coordinate_spaces_five_nowhere()}>
        <Space
          title={m.coordinate_spaces_five_ndc_title()}
          centre={drawnOut(0, 0, 0.5)}
          span={4.3}
          {...SIDE}
          label={m.coordinate_spaces_five_ndc_alt()}
        >
          <Frustum near={square(1, 0)} far={square(1, 1)} />
          <Contents space={({ ndc }) => drawnOut(...triple(ndc))} />
          <Corner at={[1, -1, 0]} shift={11}>
            (1, −1, 0)
          </Corner>
          <Corner at={drawnOut(-1, 1, 1)} shift={-11}>
            (−1, 1, 1)
          </Corner>
        </Space>
      </Panel>
      <Panel
        numbers={
          divisible(w)
            ? m.coordinate_spaces_five_screen_place({
                place: tuple(flat(stops.screen), 1),
                depth: fixed(triple(stops.screen)[2]),
              })
            : m.coordinate_spaces_five_nowhere()
        }
      >
        <Flat
          title={m.coordinate_spaces_five_screen_title()}
          x={[-140.8, width + 140.8]}
          y={[height + 108, -108]}
          label={m.coordinate_spaces_five_screen_alt()}
        >
          <Line points={rectangle([0, width], [0, height])} closed hue="muted" look="thin filled" />
          <Contents space={({ screen }) => flat(screen)} />
          <Corner at={[0, 0]} shift={-11}>
            (0, 0)
          </Corner>
          <Corner at={[width, height]} shift={11}>{`(${width}, ${height})`}</Corner>
        </Flat>
      </Panel>
    </div>
  );
}
