/** Park and Miller's generator: numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = (seed * 7919 + 12345) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** A scene file with every kind of shape, both highlight models, mirrors and coloured lights. */
export function mixedScene(seed, count = 14) {
  const random = seeded(seed);
  const between = (low, high) => Number((low + (high - low) * random()).toFixed(4));
  const point = (reach) => [between(-reach, reach), between(-reach, reach), between(-reach, reach)];
  const colour = (high) => [between(0.05, high), between(0.05, high), between(0.05, high)];
  const size = (14 / count) ** (1 / 3);

  const material = (index) => ({
    model: index % 2 ? 'phong' : 'blinn-phong',
    ka: colour(0.8),
    kd: colour(0.8),
    ks: between(0, 0.5),
    ns: Math.round(between(4, 120)),
    kr: index % 3 ? 0 : between(0.2, 0.7),
  });
  const shapes = [
    () => ({ type: 'sphere', center: point(2.5), radius: size * between(0.3, 1) }),
    () => ({ type: 'disk', center: point(2.5), normal: point(3), radius: size * between(0.4, 1.4) }),
    () => {
      const middle = point(2.5);
      return {
        type: 'triangle',
        vertices: [0, 1, 2].map(() => point(1.6 * size).map((part, axis) => part + middle[axis])),
      };
    },
  ];
  return {
    camera: {
      eye: [between(-6, 6), between(0, 5), between(-9, -6)],
      target: point(0.5),
      up: [between(-0.4, 0.4), 1, 0],
      fov: between(35, 65),
    },
    image: { width: 200, height: 150, maxDepth: 1 + (seed % 4) },
    background: colour(0.5),
    ambient: colour(0.2),
    lights: [0, 1, 2].map(() => ({
      position: [between(-8, 8), between(1, 9), between(-8, 3)],
      intensity: colour(0.55),
    })),
    materials: Object.fromEntries([0, 1, 2, 3, 4, 5].map((index) => [`m${index}`, material(index)])),
    objects: [
      { type: 'plane', normal: [between(-0.3, 0.3), 2, between(-0.3, 0.3)], d: -6, material: 'm0' },
      ...Array.from({ length: count }, (_, index) => ({
        ...shapes[index % 3](),
        material: `m${Math.floor(6 * random())}`,
      })),
    ],
  };
}

/** A mixed scene with all that POV-Ray cannot check as well: glass, facets, a smooth mesh, a lens and wide lamps. */
export function richScene(seed, image = {}) {
  const scene = mixedScene(seed);
  Object.assign(scene.materials.m1, { kt: 0.9, kr: 0.05, ior: 1.4 });
  Object.assign(scene.materials.m2, { model: 'cook-torrance', roughness: 0.4 });
  scene.materials.m0.checker = { size: 0.7, tint: [0.2, 0.5, 0.9] };
  scene.objects.push({ type: 'sphere', center: [1, 0, -3], radius: 1.2, material: 'm1' });
  scene.objects.push({
    type: 'mesh',
    file: 'builtin:knot-5',
    scale: [2, -1.5, 2],
    translate: [-1, 0, -2],
    material: 'm2',
  });
  scene.lights[0].radius = 0.8;
  return {
    ...scene,
    camera: { ...scene.camera, aperture: 0.1 },
    image: { width: 48, height: 32, maxDepth: 5, samples: 3, ...image },
  };
}
