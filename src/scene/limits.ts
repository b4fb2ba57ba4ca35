/** The largest jobs that Raybook accepts. `docs/scene-format.md` states the same figures. */
export const LIMITS = {
  imageSide: 8192,
  depth: 64,
  objects: 100_000,
  lights: 1000,
  fileBytes: 32 * 2 ** 20,
  /** Products of a few such numbers still fit in a double. */
  magnitude: 1e30,
};
