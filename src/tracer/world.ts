import type { Scene } from './description.ts';
import { createMaterial } from './light/material.ts';
import { createShape, type Shape } from './shapes/shape.ts';
import { newVec3, type Vec3 } from './vectors.ts';

export interface Light {
  position: Vec3;
  intensity: Vec3;
}

/** All that a ray can meet, in the form in which the stages read it. */
export interface World {
  shapes: Shape[];
  lights: Light[];
  ambient: Vec3;
  background: Vec3;
  sky: Vec3;
}

export function createWorld(scene: Scene): World {
  const materials = new Map(
    Object.entries(scene.materials).map(([name, each]) => [
      name,
      createMaterial(each),
    ]),
  );
  return {
    shapes: scene.objects.flatMap((object, index) => {
      const material = materials.get(object.material);
      if (!material)
        throw new Error(`The scene has no material named "${object.material}"`);
      return createShape(object, index, material) ?? [];
    }),
    lights: scene.lights.map((light) => ({
      position: newVec3(light.position),
      intensity: newVec3(light.intensity),
    })),
    ambient: newVec3(scene.ambient),
    background: newVec3(scene.background),
    sky: newVec3(scene.sky ?? scene.background),
  };
}
