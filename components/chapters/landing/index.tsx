import dusk from 'scene:dusk';
import * as m from '../../../src/messages/messages.js';
import { cameraVector, derived, fieldOfView, integer, rig } from '../../kit.ts';

export const eye = cameraVector('eye', dusk.camera.eye);
export const fov = fieldOfView(dusk.camera.fov);
export const bounces = integer({ label: m.landing_bounces(), value: 5, min: 0, max: 9 });

const scene = derived(() => ({ ...dusk, image: { ...dusk.image, maxDepth: bounces.value } }));
export const view = rig(scene, { eye, fov });
