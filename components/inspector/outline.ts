import type { HitRecord, Inspection, LightRecord, RayRecord } from '../../src/inspector/records.ts';
import type { Scene, Triple } from '../../src/tracer/description.ts';
import { encode } from '../../src/tracer/encode.ts';
import { times } from '../diagram/arithmetic.ts';
import { SECTIONS } from './sections.ts';
import { words } from './strings.ts';

/** What a step is about, so that the 3D view can light it up. */
export type Focus = RayRecord | LightRecord | { object: number } | 'camera';

/** One line of the explanation. The panel and the copied text are both made from these. */
export interface Step {
  name: string;
  value?: string;
  /** That of its swatch, as bytes. */
  swatch?: Triple;
  /** The section of the book that derives it. */
  link?: string;
  focus?: Focus;
  /** Made only when asked for: a tree of rays can be large. */
  steps?: () => Step[];
  folded?: boolean;
}

const MOST_TESTS_LISTED = 12;

/** Turns an inspection into steps, with numbers written by `write`. */
export class Outline {
  readonly #scene: Scene;
  readonly #write: (value: number) => string;

  constructor(scene: Scene, write: (value: number) => string) {
    this.#scene = scene;
    this.#write = write;
  }

  steps(inspection: Inspection): Step[] {
    return [
      { name: words.toRay, focus: 'camera', steps: () => this.#camera(inspection) },
      ...this.#ray(inspection.ray),
      { name: words.sum, steps: () => this.#sum(inspection) },
    ];
  }

  #vector(name: string, values: number[], link: string): Step {
    return { name, value: `(${values.map(this.#write).join(', ')})`, link };
  }

  #bytesOf(color: Triple): Triple {
    return color.map((channel) => encode(channel, this.#scene.image.gamma)) as Triple;
  }

  #color(name: string, color: Triple, link: string): Step {
    return { ...this.#vector(name, color, link), swatch: this.#bytesOf(color) };
  }

  #object(index: number | undefined): string {
    const object = this.#scene.objects[index ?? -1];
    return object ? `#${index} ${object.material} ${object.type}` : words.nothing;
  }

  #line(ray: RayRecord, link: string): Step[] {
    return [this.#vector(words.origin, ray.origin, link), this.#vector(words.direction, ray.direction, link)].map(
      (step) => ({ ...step, focus: ray }),
    );
  }

  #camera({ camera, ray }: Inspection): Step[] {
    return [
      this.#vector(words.screen, camera.screen, this.#scene.image.samples > 1 ? SECTIONS.samples : SECTIONS.screen),
      this.#vector(words.ndc, camera.ndc, SECTIONS.ndc),
      this.#vector(words.camera, camera.inCamera, SECTIONS.byHand),
      this.#vector(words.world, camera.inWorld, SECTIONS.world),
      ...(camera.lens ? [this.#vector(words.lens, camera.lens, SECTIONS.lens)] : []),
      ...this.#line(ray, SECTIONS.ray),
    ];
  }

  #ray(ray: RayRecord): Step[] {
    const { hit, children } = ray;
    return [
      { name: words.hits, focus: ray, steps: () => this.#hits(ray) },
      ...(hit ? [{ name: words.light, focus: ray, steps: () => this.#light(ray, hit) }] : []),
      ...(children.length > 0
        ? [{ name: words.bounces, steps: () => children.map((child) => this.#child(child)) }]
        : []),
    ];
  }

  #hits({ tested, boxTests, hit, own }: RayRecord): Step[] {
    const nearestFirst = tested.toSorted((a, b) => a.t - b.t || a.object - b.object);
    const tests = nearestFirst.slice(0, MOST_TESTS_LISTED).map(({ object, t }) => ({
      name: this.#object(object),
      value: t === Infinity ? words.miss : `t = ${this.#write(t)}`,
      link: SECTIONS[this.#scene.objects[object]?.type ?? 'nearest'],
      focus: { object },
    }));
    const unlisted = tested.length - tests.length;
    const nearest = this.#object(hit?.object) + (hit ? `, t = ${this.#write(hit.t)}` : '');
    return [
      ...(boxTests > 0 ? [{ name: words.boxes, value: String(boxTests), link: SECTIONS.boxes }] : []),
      ...tests,
      ...(unlisted > 0 ? [{ name: words.more(unlisted), link: SECTIONS.nearest }] : []),
      { name: words.nearest, value: nearest, link: SECTIONS.nearest },
      ...(hit
        ? [this.#vector(words.point, hit.point, SECTIONS.ray), this.#vector(words.normal, hit.normal, SECTIONS.normal)]
        : [this.#color(words.background, own, SECTIONS.ends)]),
    ];
  }

  #material({ model, ka, kd, ks, ns, alpha, tint }: NonNullable<HitRecord['material']>): Step[] {
    const rough = model === 'cook-torrance';
    const highlight = rough ? SECTIONS.microfacets : SECTIONS.specular;
    return [
      this.#color('ka', ka, SECTIONS.ambient),
      this.#color('kd', kd, SECTIONS.diffuse),
      ...(tint.some((part) => part !== 1) ? [this.#vector(words.tint, tint, SECTIONS.plane)] : []),
      this.#color('ks', ks, highlight),
      { name: rough ? 'α' : 'ns', value: this.#write(rough ? alpha : ns), link: highlight },
    ];
  }

  #light({ own }: RayRecord, { material, ambient, lights, glass }: HitRecord): Step[] {
    const onGlass = glass
      ? ([
          [words.eta, glass.eta, SECTIONS.refraction],
          [words.fresnel, glass.fresnel, SECTIONS.fresnel],
        ] as const)
      : [];
    return [
      ...(material
        ? [
            { name: words.material, steps: () => this.#material(material) },
            this.#color(words.ambientLight, material.ambientLight, SECTIONS.ambient),
          ]
        : []),
      this.#color(words.ambient, ambient, SECTIONS.ambient),
      ...lights.map((light, index) => ({ name: words.lamp(index + 1), focus: light, steps: () => this.#lamp(light) })),
      this.#color(words.local, own, SECTIONS.local),
      ...onGlass.map(([name, value, link]) => ({ name, value: this.#write(value), link })),
    ];
  }

  #lamp({ position, intensity, L, cosine, shadowRay, blocker, factors, F, diffuse, specular }: LightRecord): Step[] {
    const noRay = cosine > 0 ? words.shadowsOff : words.facesAway;
    const shadow = blocker
      ? words.blocked(this.#object(blocker.object), this.#write(blocker.t))
      : shadowRay && words.clear(this.#write(shadowRay.maxt));
    const highlight = 'D' in factors ? SECTIONS.microfacets : SECTIONS.specular;
    return [
      this.#vector(words.lampAt, position, SECTIONS.diffuse),
      this.#color(words.intensity, intensity, SECTIONS.diffuse),
      this.#vector('L', L, SECTIONS.diffuse),
      { name: 'N·L', value: this.#write(cosine), link: SECTIONS.diffuse },
      { name: words.shadowRay, value: shadow ?? noRay, link: SECTIONS.shadow },
      ...Object.entries(factors).map(([name, value]) => ({ name, value: this.#write(value), link: highlight })),
      ...(F ? [this.#vector('F', F, highlight)] : []),
      this.#color(words.diffuse, diffuse, SECTIONS.diffuse),
      this.#color(words.specular, specular, highlight),
    ];
  }

  #child(ray: RayRecord): Step {
    const link = ray.kind === 'refraction' ? SECTIONS.refraction : SECTIONS.reflection;
    return {
      name: words.child(
        words.kinds[ray.kind],
        this.#write(ray.share),
        ray.hit ? this.#object(ray.hit.object) : words.background,
      ),
      swatch: this.#bytesOf(ray.color),
      focus: ray,
      folded: true,
      steps: () => [
        ...this.#line(ray, link),
        { name: words.weight, value: this.#write(ray.weight), link: SECTIONS.tree },
        ...this.#ray(ray),
        this.#color(words.brings, ray.color, SECTIONS.tree),
      ],
    };
  }

  #sum({ ray, color, bytes }: Inspection): Step[] {
    const { samples, gamma } = this.#scene.image;
    const parts = ray.children.map((child) => ({
      ...this.#color(
        `+ ${this.#write(child.share)} × ${words.kinds[child.kind]}`,
        times(child.color, child.share),
        SECTIONS.tree,
      ),
      focus: child,
    }));
    return [
      {
        ...this.#color(ray.hit ? words.local : words.background, ray.own, ray.hit ? SECTIONS.local : SECTIONS.ends),
        focus: ray,
      },
      ...parts,
      ...(samples > 1 ? [this.#color(`= ${words.sampleColor}`, ray.color, SECTIONS.tree)] : []),
      this.#color(
        samples > 1 ? words.mean(samples) : `= ${words.color}`,
        color,
        samples > 1 ? SECTIONS.samples : SECTIONS.tree,
      ),
      { name: words.bytes(gamma), value: `(${bytes.join(', ')})`, swatch: bytes, link: SECTIONS.bytes },
    ];
  }
}

/** Steps as indented lines. */
export function asText(steps: Step[], indent = ''): string {
  return steps
    .map(
      ({ name, value, steps: inner }) =>
        `${indent}${name}${value ? `: ${value}` : ''}\n${asText(inner?.() ?? [], `${indent}  `)}`,
    )
    .join('');
}
