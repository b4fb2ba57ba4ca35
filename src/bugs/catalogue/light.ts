import type { lightBugs } from '../light.ts';
import type { BugEntry } from './entry.ts';

const ETA = { of: 'divideLight', right: 'bounce.eta = hit.entering ? 1 / ior : ior;' };

export const lightEntries: Record<keyof typeof lightBugs, BugEntry> = {
  'shadow-acne': {
    title: 'Shadow acne',
    symptoms: ['speckled', 'shadows', 'dark'],
    looks: 'Lit surfaces are covered in dark specks, rings or stripes.',
    reason:
      'Rounding leaves about half of the hit points just inside their surface. A shadow ray from there hits that surface at once.',
    test: 'Switch shadows off. If the specks go, it is this.',
    fix: 'Start each shadow ray a little off the surface, along the normal. If you already do, go further.',
    section: 'shadows/#acne',
    code: { of: 'inShadow', right: 'vec3.copy(origin, hit.lifted);', wrong: 'vec3.copy(origin, hit.point);' },
  },
  'peter-panning': {
    title: 'Peter-panning',
    symptoms: ['shadows'],
    looks: 'Shadows have come loose from their owners, which seem to hover.',
    reason:
      'The cure for acne has been overdone. A shadow ray starts so far from its surface that it skips what stands right beside it.',
    test: 'Divide your offset by 100. If the shadows move, it was too large.',
    fix: 'Use an offset just above the rounding error: about 0.0001 for a scene a few units across.',
    section: 'shadows/#acne',
    code: {
      of: 'inShadow',
      right: 'vec3.copy(origin, hit.lifted);',
      wrong: 'vec3.scaleAndAdd(origin, hit.point, direction, 0.5);',
    },
  },
  'shadow-past-light': {
    title: 'Shadow rays pass the lamp',
    symptoms: ['shadows', 'black', 'dark'],
    looks: 'Surfaces that face the lamp have shadows with nothing to cast them. A closed room is dark all over.',
    reason: 'The shadow ray goes on beyond the lamp, and whatever it meets there counts as being in the way.',
    test: 'Put a ceiling above your lamp. The floor must stay lit.',
    fix: 'Count a blocker only if it is nearer than the lamp.',
    section: 'shadows/#the-shadow-ray',
    code: {
      of: 'inShadow',
      right: 'shadowRay.maxt = distance - SHORT * (distance + magnitude(lamp));',
      wrong: 'shadowRay.maxt = Infinity;',
    },
  },
  'negative-cosine': {
    title: 'Negative light',
    symptoms: ['dark', 'black', 'colours'],
    looks: 'The side away from a lamp is darker than the ambient light, and a second lamp cannot brighten it.',
    reason: 'N·L is negative where a surface faces away. Added to the sum, it takes away the light of the other lamps.',
    test: 'Add a lamp behind a ball. No pixel may get darker.',
    fix: 'Use max(0, N·L), or skip a lamp that the surface faces away from.',
    section: 'blinn-phong/#ambient',
    code: { of: 'lambert', right: 'return cosine > 0 ? cosine : 0;', wrong: 'return cosine;' },
  },
  'reflect-negated-incident': {
    title: 'The wrong direction is reflected',
    symptoms: ['shiny', 'black', 'dark'],
    looks: 'Mirrors show nothing but their own dull colour.',
    reason:
      'The formula wants the direction in which the ray travels. Given the vector back to the eye, it sends the ray into the surface.',
    test: 'At a mirror, print the dot product of the normal with the ray that you send on. It must be positive.',
    fix: 'Give the formula the ray’s own direction, with no minus sign.',
    section: 'reflection/#the-mirror-direction',
    code: {
      of: 'traceReflection',
      right: 'tracer.stages.reflect(nextRay.direction, ray.direction, hit.normal);',
      wrong: 'tracer.stages.reflect(nextRay.direction, hit.view, hit.normal);',
    },
  },
  'kr-ignored': {
    title: 'Reflections at full strength',
    symptoms: ['bright', 'shiny'],
    looks: 'Anything with a slight gloss is a perfect mirror, and the picture is washed out.',
    reason:
      'The reflected colour is added whole, on top of the surface’s own. So the surface gives out more light than it gets.',
    test: 'Change a material’s kr from 0.1 to 0.9. The picture must change.',
    fix: 'Multiply the reflected colour by kr before adding it.',
    section: 'reflection/#a-chain-of-rays',
    code: {
      of: 'traceReflection',
      right: 'follow(bounce.reflection, tracer, bounce, bounce.mirrored);',
      wrong: 'follow(bounce.reflection, tracer, bounce, 1);',
    },
  },
  'eta-inverted': {
    title: 'η is upside down',
    symptoms: ['shiny'],
    looks:
      'A glass ball looks like a bubble in water: it has a mirror for a rim, and shows the scene small and the right way up.',
    reason:
      'η is the index that the ray leaves over the one that it enters. The other way up, rays bend away from the normal as they go in.',
    test: 'Send a ray into glass of index 1.5 at 45°. It must go on at 28° from the normal.',
    fix: 'Use 1 / ior going in, and ior coming out.',
    section: 'refraction/#bending-a-ray',
    code: { ...ETA, wrong: 'bounce.eta = hit.entering ? ior : 1 / ior;' },
  },
  'no-inside-flip': {
    title: 'Leaving glass is treated as entering it',
    symptoms: ['shiny'],
    looks: 'A glass ball magnifies what is behind it, and does not turn it over.',
    reason: 'The ray bends towards the normal at both surfaces. On the way out it should bend away.',
    test: 'Send a ray through a flat slab of glass. It must come out parallel to the way it went in.',
    fix: 'When the ray comes from inside, reverse the normal and turn η over.',
    section: 'refraction/#bending-a-ray',
    code: { ...ETA, wrong: 'bounce.eta = 1 / ior;' },
  },
  'tir-black': {
    title: 'Trapped rays turn black',
    symptoms: ['black', 'shiny'],
    looks: 'A bubble has a black rim, or a prism has black faces. A solid ball seen from outside is fine.',
    reason: 'Past the critical angle no ray gets through. That light is all reflected, but here it is dropped.',
    test: 'Give a glass ball an index of 0.67, which makes it a bubble. Its rim must be a mirror.',
    fix: 'When there is no refracted ray, give the reflected one all the light.',
    section: 'refraction/#no-way-out',
    code: {
      of: 'fresnel',
      right: 'if (!(cosOut > 0 && cosIn > 0)) return 1;',
      wrong: 'if (!(cosOut > 0 && cosIn > 0)) return 0;',
    },
  },
};
