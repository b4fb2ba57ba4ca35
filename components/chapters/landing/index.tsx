import dusk from 'scene:dusk';
import { cameraVector, derived, fieldOfView, integer, rig } from '../../kit.ts';

export const eye = cameraVector('eye', dusk.camera.eye);
export const fov = fieldOfView(dusk.camera.fov);
export const bounces = integer({ label: 'Bounces', value: 5, min: 0, max: 9 });

const scene = derived(() => ({ ...dusk, image: { ...dusk.image, maxDepth: bounces.value } }));
export const view = rig(scene, { eye, fov });
