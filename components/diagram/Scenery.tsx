import type { JSX } from 'preact';
import type { ObjectDescription, Scene, Triple } from '../../src/tracer/description.ts';
import { encode } from '../../src/tracer/encode.ts';
import { add, along, cross, dot, length, range, subtract, times, unit } from './arithmetic.ts';
import { Ball, Line } from './marks.tsx';
import { useSheet, type Point } from './sheet.ts';

const RIM_POINTS = 48;

export function rim(centre: Triple, normal: Triple, radius: number): Triple[] {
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
  /** The index of an object to outline boldly. */
  lit?: number | undefined;
}

/** A scene's objects in outline, but for its meshes, each in its own colour, the nearer over the farther. */
export function Scenery({ scene, place = (point) => point, lit }: SceneryProps): JSX.Element {
  const { scaleAt } = useSheet();

  function colorOf({ material }: ObjectDescription): string {
    const { kd = [0, 0, 0], kr = 0, kt = 0 } = scene.materials[material] ?? {};
    return kr + kt > 0.5 ? 'var(--muted)' : `rgb(${kd.map((channel) => encode(0.8 * channel, 2.2)).join()})`;
  }

  function nearness(object: ObjectDescription): number {
    if (object.type === 'sphere') return scaleAt(place(object.center));
    return object.type === 'triangle' ? scaleAt(place(object.vertices[0])) : 0;
  }

  /** A round piece of a plane, under the camera's target. */
  function patch({ normal, d }: { normal: Triple; d: number }): Triple[] {
    const { eye, target } = scene.camera;
    const nearest = along(target, normal, (d - dot(target, normal)) / dot(normal, normal));
    return rim(nearest, normal, 0.6 * length(subtract(target, eye)));
  }

  function draw(object: ObjectDescription): JSX.Element | null {
    const bold = object === scene.objects[lit ?? -1];
    const line = bold ? 'thick lit' : 'thin';
    switch (object.type) {
      case 'sphere':
        return <Ball at={place(object.center)} radius={object.radius} color={colorOf(object)} look={`${line} body`} />;
      case 'disk':
      case 'plane': {
        const points = object.type === 'disk' ? rim(object.center, object.normal, object.radius) : patch(object);
        return (
          <Line
            points={points.map(place)}
            closed
            hue="muted"
            look={`${line} ground ${object.type === 'plane' ? 'dashed' : ''}`}
          />
        );
      }
      case 'triangle':
        return (
          <Line
            points={object.vertices.map(place)}
            closed
            color={colorOf(object)}
            look={bold ? `${line} body` : 'solid'}
          />
        );
      case 'mesh':
        return null;
    }
  }

  return <g>{scene.objects.toSorted((a, b) => nearness(a) - nearness(b)).map(draw)}</g>;
}
