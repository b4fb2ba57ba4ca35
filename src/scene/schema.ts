import { z } from 'zod';
import type { Scene, Triple } from '../tracer/description.ts';
import { cameraProblem, type CameraProblem } from './camera-problem.ts';
import { generatedTriangleCount, isMeshName, MOST_STEPS } from './generated-meshes.ts';
import { LIMITS } from './limits.ts';
import type { FieldProblem } from './scene-problems.ts';
import { suggest } from './suggest.ts';
import { toZodMessage } from './zod-message.ts';

/** An object that allows only the given fields, and helps with a misspelled one. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return toZodMessage({ id: 'scene-not-object' });
      return toZodMessage({ id: 'scene-unknown-field', suggestion: suggest(issue.keys[0] ?? '', Object.keys(shape)) });
    },
  });
}

function list<Item extends z.ZodType>(item: Item, most: number): z.ZodType<z.output<Item>[]> {
  // The length is checked first, so that a list past the limit is refused without being read.
  return z
    .array(z.unknown(), toZodMessage({ id: 'scene-not-list' }))
    .max(most, toZodMessage({ id: 'scene-too-many-entries', most }))
    .pipe(z.array(item as z.ZodType<z.output<Item>>));
}

function oneOf<const Names extends readonly string[]>(names: Names): z.ZodType<Names[number]> {
  return z.enum(names, toZodMessage({ id: 'scene-not-choice', choices: names }));
}

function wholeNumber(least: number, most: number): z.ZodNumber {
  const message = toZodMessage({ id: 'scene-not-whole', least, most });
  return z.number(message).int(message).min(least, message).max(most, message);
}

function oneOrThree(part: z.ZodNumber, message: string): z.ZodType<Triple, number | Triple> {
  return z
    .union([part, z.tuple([part, part, part])], message)
    .transform((value): Triple => (typeof value === 'number' ? [value, value, value] : value));
}

const tooLarge = toZodMessage({ id: 'scene-magnitude', most: LIMITS.magnitude });
const number = z
  .number(toZodMessage({ id: 'scene-not-number' }))
  .min(-LIMITS.magnitude, tooLarge)
  .max(LIMITS.magnitude, tooLarge);
const positive = number.positive(toZodMessage({ id: 'scene-not-positive' }));
const amount = number.nonnegative(toZodMessage({ id: 'scene-negative' }));
const point = z.tuple([number, number, number], toZodMessage({ id: 'scene-not-point' }));
const normal = point.refine((parts) => parts.some((part) => part !== 0), toZodMessage({ id: 'scene-zero' }));
const color = oneOrThree(amount, toZodMessage({ id: 'scene-not-color' }));

const CAMERA_PROBLEMS: Record<CameraProblem, FieldProblem> = {
  target: { id: 'scene-target-at-eye' },
  up: { id: 'scene-zero' },
  fov: { id: 'scene-fov-range' },
  near: { id: 'scene-not-positive' },
  far: { id: 'scene-far-before-near' },
};

const camera = fields({
  eye: point,
  target: point,
  up: point.default([0, 1, 0]),
  fov: number,
  near: number.default(0.1),
  far: number.default(1000),
  handedness: oneOf(['left', 'right']).default('left'),
  aperture: amount.optional(),
  focusDistance: positive.optional(),
}).superRefine((value, context) => {
  const field = cameraProblem(value);
  if (field) context.addIssue({ code: 'custom', path: [field], message: toZodMessage(CAMERA_PROBLEMS[field]) });
});

const imageSide = wholeNumber(1, LIMITS.imageSide);

const image = fields({
  width: imageSide,
  height: imageSide,
  samples: wholeNumber(1, LIMITS.samples).default(1),
  sampling: oneOf(['stratified', 'regular', 'random']).default('stratified'),
  maxDepth: wholeNumber(0, LIMITS.depth).default(5),
  gamma: positive.default(2.2),
});

const material = fields({
  model: oneOf(['blinn-phong', 'phong', 'cook-torrance']).default('blinn-phong'),
  ka: color.prefault(0),
  kd: color.prefault(0),
  ks: color.prefault(0),
  ns: amount.default(32),
  kr: amount.default(0),
  kt: amount.default(0),
  ior: positive.default(1.5),
  roughness: amount.max(1, toZodMessage({ id: 'scene-not-fraction' })).default(0.3),
  checker: fields({ size: positive.default(1), tint: color.prefault(0.5) }).optional(),
});

const materialName = z.string(toZodMessage({ id: 'scene-not-material-name' }));

const object = z.discriminatedUnion(
  'type',
  [
    fields({ type: z.literal('sphere'), material: materialName, center: point, radius: positive }),
    fields({ type: z.literal('plane'), material: materialName, normal, d: number }),
    fields({ type: z.literal('disk'), material: materialName, center: point, normal, radius: positive }),
    fields({
      type: z.literal('triangle'),
      material: materialName,
      vertices: z.tuple([point, point, point], toZodMessage({ id: 'scene-not-vertices' })),
    }),
    fields({
      type: z.literal('mesh'),
      material: materialName,
      file: z
        .string(toZodMessage({ id: 'scene-not-path' }))
        .refine(isMeshName, toZodMessage({ id: 'scene-unknown-builtin', most: MOST_STEPS })),
      scale: oneOrThree(
        number.refine((factor) => factor !== 0, toZodMessage({ id: 'scene-zero' })),
        toZodMessage({ id: 'scene-not-scale' }),
      ).prefault(1),
      translate: point.default([0, 0, 0]),
      smooth: z.boolean(toZodMessage({ id: 'scene-not-boolean' })).default(true),
    }),
  ],
  {
    error: ({ code }: { code: string }) =>
      code === 'invalid_union'
        ? toZodMessage({ id: 'scene-not-choice', choices: ['sphere', 'plane', 'disk', 'triangle', 'mesh'] })
        : toZodMessage({ id: 'scene-not-object' }),
  },
);

export const sceneSchema: z.ZodType<Scene> = fields({
  $schema: z.string(toZodMessage({ id: 'scene-not-address' })).optional(),
  version: z.literal(1, toZodMessage({ id: 'scene-wrong-version' })).optional(),
  camera,
  image,
  background: color.prefault(0),
  sky: color.optional(),
  ambient: color.prefault(0),
  lights: list(fields({ position: point, intensity: color, radius: amount.default(0) }), LIMITS.lights).default([]),
  materials: z.record(z.string(), material, toZodMessage({ id: 'scene-not-materials' })).default({}),
  objects: list(object, LIMITS.objects).default([]),
}).superRefine(({ objects, materials }, context) => {
  if (generatedTriangleCount({ objects }) > LIMITS.triangles)
    context.addIssue({
      code: 'custom',
      path: ['objects'],
      message: toZodMessage({ id: 'scene-too-many-triangles', most: LIMITS.triangles }),
    });
  const index = objects.findIndex((each) => !Object.hasOwn(materials, each.material));
  const name = objects[index]?.material;
  if (name === undefined) return;
  const message = toZodMessage({
    id: 'scene-unknown-material',
    name,
    suggestion: suggest(name, Object.keys(materials)),
  });
  context.addIssue({ code: 'custom', path: ['objects', index, 'material'], message });
});
