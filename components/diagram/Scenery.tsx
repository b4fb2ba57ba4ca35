import type { JSX } from 'preact';
import type { ObjectDescription, Scene, Triple } from '../../src/tracer/description.ts';
import { encode } from '../../src/tracer/encode.ts';
import { add, along, cross, range, times, unit } from './arithmetic.ts';
import { Ball, Line } from './marks.tsx';
import { useSheet, type Point } from './sheet.ts';

const RIM_POINTS = 48;

function rim(centre: Triple, normal: Triple, radius: number): Triple[] {
  const first = unit(cross(normal, Math.abs(unit(normal)[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0]));
  const second = cross(unit(normal), first);
  return range(RIM_POINTS).map((step) => {
    const angle = (2 * Math.PI * step) / RIM_POINTS;
    return along(centre, add(times(first, Math.cos(angle)), times(second, Math.sin(angle))), radius);
  });
}

interface SceneryProps {
  scene: Scene;
  /** Carries world points into the diagram, to draw the scene from above or in another space. */
  place?: (point: Triple) => Point;
}

/** A scene's bounded objects in outline, each in its own colour, the nearer over the farther. */
export function Scenery({ scene, place = (point) => point }: SceneryProps): JSX.Element {
  const { scaleAt } = useSheet();

  function colorOf({ material }: ObjectDescription): string {
    const { kd = [0, 0, 0], kr = 0 } = scene.materials[material] ?? {};
    return kr > 0.5 ? 'var(--muted)' : `rgb(${kd.map((channel) => encode(0.8 * channel, 2.2)).join()})`;
  }

  function nearness(object: ObjectDescription): number {
    if (object.type === 'sphere') return scaleAt(place(object.center));
    return object.type === 'triangle' ? scaleAt(place(object.vertices[0])) : 0;
  }

  function draw(object: ObjectDescription): JSX.Element | null {
    switch (object.type) {
      case 'sphere':
        return <Ball at={place(object.center)} radius={object.radius} color={colorOf(object)} look="thin body" />;
      case 'disk':
        return (
          <Line
            points={rim(object.center, object.normal, object.radius).map(place)}
            closed
            hue="muted"
            look="thin ground"
          />
        );
      case 'triangle':
        return <Line points={object.vertices.map(place)} closed color={colorOf(object)} look="solid" />;
      case 'plane':
        return null;
    }
  }

  return <g>{scene.objects.toSorted((a, b) => nearness(a) - nearness(b)).map(draw)}</g>;
}
