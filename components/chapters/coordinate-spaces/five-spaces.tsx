import type { ComponentChildren, JSX } from 'preact';
import {
  Axes,
  Dot,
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

/** The letter F and the point, as one of the flat spaces holds them. Nothing behind the eye is drawn. */
function Contents({ space }: { space: (stops: Journey) => Pair }): JSX.Element {
  const ahead = (stops: Journey): boolean => stops.clip[3] > 0;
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

function Bounds({ x, y, corners }: { x: Pair; y: Pair; corners: [string, string] }): JSX.Element {
  return (
    <>
      <Line points={rectangle(x, y)} closed hue="muted" look="thin filled" />
      <Label at={[x[0], y[0]]} shift={[0, 11]} hue="muted" look="small">
        {corners[0]}
      </Label>
      <Label at={[x[1], y[1]]} shift={[0, -11]} hue="muted" look="small">
        {corners[1]}
      </Label>
    </>
  );
}

export function FiveSpaces(): JSX.Element {
  const { camera, scene, width, height } = view;
  const stops = journey(p.value);
  const w = Math.abs(stops.clip[3]);
  const [near, far] = [windowAt(camera, scene.camera.near), windowAt(camera, scene.camera.far)];
  const inCamera = (point: Point): Point => triple(journey(point).camera);
  return (
    <div class="five">
      <Panel numbers={tuple(p.value)}>
        <Space
          title="1. World"
          centre={[0, -0.1, 3.1]}
          from={[1, 0.42, -0.5]}
          span={10}
          aspect={1.6}
          label="The point in world space"
        >
          <Scenery scene={scene} />
          <Frustum near={near} far={far} />
          <Axes size={1.2} />
          <Dot at={camera.eye} sym="eye" />
          <Handle param={p} name="p" />
        </Space>
      </Panel>
      <Panel numbers={tuple(stops.camera.slice(0, 3))}>
        <Space
          title="2. Camera"
          centre={[0, 0.2, 5.2]}
          from={[1, 0.42, -0.5]}
          span={10}
          aspect={1.6}
          label="The point in camera space"
        >
          <Scenery scene={scene} place={inCamera} />
          <Frustum near={near.map(inCamera)} far={far.map(inCamera)} />
          <Axes size={1.4} />
          <Dot at={triple(stops.camera)} size={6} sym="p" />
        </Space>
      </Panel>
      <Panel numbers={tuple(stops.clip)}>
        <Flat
          title="3. Clip"
          x={[-14.4, 14.4]}
          y={[-9, 9]}
          label="The point in clip space, in a square that reaches w each way"
        >
          <Bounds x={[-w, w]} y={[-w, w]} corners={['(−w, −w)', '(w, w)']} />
          <Contents space={({ clip }) => flat(clip)} />
        </Flat>
      </Panel>
      <Panel numbers={tuple(stops.ndc)}>
        <Flat title="4. NDC" x={[-2.56, 2.56]} y={[-1.6, 1.6]} label="The point in normalized device coordinates">
          <Bounds x={[-1, 1]} y={[-1, 1]} corners={['(−1, −1)', '(1, 1)']} />
          <Contents space={({ ndc }) => flat(ndc)} />
        </Flat>
      </Panel>
      <Panel numbers={tuple(flat(stops.screen), 1)}>
        <Flat title="5. Screen" x={[-140.8, width + 140.8]} y={[height + 108, -108]} label="The point on the screen">
          <Bounds x={[0, width]} y={[height, 0]} corners={[`(0, ${height})`, `(${width}, 0)`]} />
          <Contents space={({ screen }) => flat(screen)} />
        </Flat>
      </Panel>
    </div>
  );
}
