import { z } from 'zod';

/** MDX is not type-checked, so each tag checks its own props, and a mistake fails the build. */
export function checkProps<Shape extends z.ZodRawShape>(
  tag: string,
  props: unknown,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const result = z.strictObject(shape).safeParse(props);
  if (result.success) return result.data;
  throw new Error(`<${tag}> ${JSON.stringify(props)}\n${z.prettifyError(result.error)}`);
}

/** A prop that lists some of the given names, with spaces between. */
export function names<Name extends string>(known: readonly Name[]): z.ZodType<Name[], string> {
  return z
    .string()
    .transform((text) => text.split(' '))
    .pipe(z.array(z.enum(known)));
}

export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}
