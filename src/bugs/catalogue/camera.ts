import type { cameraBugs } from '../camera.ts';
import type { BugEntry } from './entry.ts';

const HEIGHT_OF_VIEW = { of: 'createCamera', right: 'tanHalfFov: Math.tan(fov / 2),' };
const ASPECT = { of: 'createCamera', right: 'aspect: width / height,' };

export const cameraEntries: Record<keyof typeof cameraBugs, BugEntry> = {
  'viewport-y-flip': {
    title: 'y is not flipped',
    symptoms: ['upside-down'],
    looks: 'The picture is upside down, but left is still left.',
    reason:
      'Rows count downwards from the top, while y points up. Without a minus sign between the two, the top row looks at the floor.',
    test: 'Print the direction for pixel (0, 0) of a level camera. Its y must be positive.',
    fix: 'Make the top row y = +1 and the bottom row y = −1.',
    section: 'viewport/#the-minus-sign',
    code: {
      of: 'getRayManual',
      right: 'const ndcY = 1 - (2 * y) / camera.height;',
      wrong: 'const ndcY = (2 * y) / camera.height - 1;',
    },
  },
  mirrored: {
    title: 'Both cross products are reversed',
    symptoms: ['mirrored'],
    looks: 'Left and right have changed places. Nothing else is wrong, so it goes unseen until there is lettering.',
    reason:
      'Swapping the sides of a cross product reverses its result. The order that gives "right" in a right-handed world gives "left" in a left-handed one.',
    test: 'Look along +z with up = (0, 1, 0), and print the side vector. In a left-handed scene it must be (1, 0, 0). In a right-handed one, look along −z and expect the same.',
    fix: 'In a left-handed scene, s = up × f and u = f × s. In a right-handed one, reverse both products: reversing only one turns the picture over.',
    section: 'look-at/#the-other-hand',
    code: {
      of: 'lookAtLH',
      right: 'vec3.cross(s, up, f);\nnormalize(s, s);\nvec3.cross(u, f, s);',
      wrong: 'vec3.cross(s, f, up);\nnormalize(s, s);\nvec3.cross(u, s, f);',
    },
  },
  'pixel-corner': {
    title: 'Rays go through pixel corners',
    symptoms: ['shifted'],
    looks: 'The picture sits half a pixel down and to the right. At full size, only its edges differ from a reference.',
    reason:
      'Pixel i covers the screen from i to i + 1. Its own number is its left edge, and its centre is half a step further.',
    test: 'Render a picture of 1×1. Its only ray must point straight at the target.',
    fix: 'Add 0.5 to the column and to the row before making the ray.',
    section: 'viewport/#corners-and-centres',
    code: { of: 'pixelCentre', right: 'return index + 0.5;', wrong: 'return index;' },
  },
  'size-minus-one': {
    title: 'Dividing by W − 1 and H − 1',
    symptoms: ['shifted', 'zoomed'],
    looks: 'The middle is right, and everything else is drawn a little towards it: by half a pixel at the borders.',
    reason:
      'It sends the outermost rays along the very edge of the view. Those pixels should be half a pixel inside it, so the view grows by one pixel.',
    test: 'Render 2×2 with a field of view of 90°. The rays must cross the plane one unit ahead at ±0.5, not at ±1.',
    fix: 'Use (i + 0.5) / W and (j + 0.5) / H.',
    section: 'viewport/#corners-and-centres',
    code: {
      of: 'getRayManual',
      right: 'const ndcX = (2 * x) / camera.width - 1;',
      wrong: 'const ndcX = (2 * i) / (camera.width - 1) - 1;',
    },
  },
  'fov-degrees': {
    title: 'Degrees are given to tan',
    symptoms: ['zoomed', 'upside-down'],
    looks:
      'The zoom is wild, and jumps about when the field of view changes by a few degrees. At some values the picture turns over.',
    reason:
      '`tan` takes radians. Half of a 40° view is 20, and 20 radians is more than three whole turns. Its tangent is 2.24, where 0.36 was wanted.',
    test: 'Print the tangent for a field of view of 90°. It must be 1; 1.62 means degrees.',
    fix: 'Multiply the angle by π / 180 first.',
    section: 'projection/#divide-by-distance',
    code: { of: 'createCamera', right: 'const fov = radians(description.fov);', wrong: 'const fov = description.fov;' },
  },
  'fov-not-halved': {
    title: 'The angle is not halved',
    symptoms: ['zoomed', 'missing'],
    looks: 'Everything is less than half its size. With a field of view of 90°, the scene shrinks to nothing.',
    reason:
      'The field of view runs from the top edge to the bottom. The right-angled triangle that the tangent measures holds only half of it.',
    test: 'Print the tangent for a field of view of 60°. It must be 0.577; 1.732 means the whole angle.',
    fix: 'Take the tangent of half the field of view.',
    section: 'projection/#divide-by-distance',
    code: { ...HEIGHT_OF_VIEW, wrong: 'tanHalfFov: Math.tan(fov),' },
  },
  'fov-horizontal': {
    title: 'The angle is taken as horizontal',
    symptoms: ['zoomed'],
    looks: 'Shapes keep their proportions, but a wide picture is zoomed in.',
    reason:
      'The scene gives the angle from top to bottom. Spread over the width instead, it leaves a smaller angle for the height.',
    test: 'Double the width of your picture. Objects must stay the same number of pixels tall.',
    fix: 'Multiply x by the aspect ratio, instead of dividing y by it.',
    section: 'projection/#a-picture-is-not-square',
    code: {
      of: 'getRayManual',
      right: 'const a = ndcX * tanHalfFov * aspect;\nconst b = ndcY * tanHalfFov;',
      wrong: 'const a = ndcX * tanHalfFov;\nconst b = (ndcY * tanHalfFov) / aspect;',
    },
  },
  'aspect-missing': {
    title: 'The aspect ratio is left out',
    symptoms: ['stretched'],
    looks: 'Balls are ovals, stretched along the longer side of the picture.',
    reason: 'Both axes run from −1 to 1, so a square view is spread over a picture that is not square.',
    test: 'Render a square picture. If the balls turn round, it is this or the integer division.',
    fix: 'Multiply x by width / height.',
    section: 'projection/#a-picture-is-not-square',
    code: { of: 'getRayManual', right: 'const a = ndcX * tanHalfFov * aspect;', wrong: 'const a = ndcX * tanHalfFov;' },
  },
  'aspect-integer-division': {
    title: 'The aspect ratio is a whole number',
    symptoms: ['stretched'],
    looks:
      'Balls are ovals, although the aspect ratio is there in the code: in whole numbers, 640 / 360 is 1. A picture taller than it is wide becomes stripes.',
    reason: 'In C, C++, Java and Rust, one integer divided by another is an integer, and the fraction is thrown away.',
    test: 'Print the aspect ratio. For 640×360 it must be 1.78.',
    fix: 'Convert the width to a floating-point number before dividing.',
    section: 'projection/#a-picture-is-not-square',
    code: { ...ASPECT, wrong: 'aspect: Math.trunc(width / height),' },
  },
  'no-w-divide': {
    title: 'No divide by w',
    symptoms: ['zoomed', 'extra'],
    looks: 'All is well with the eye at the origin. Move it, and the view swings off in some other direction.',
    reason:
      'The inverse matrix gives the point multiplied by w. Subtracting the eye from that leaves a multiple of the eye in every direction.',
    test: 'Move the eye and the target by the same amount. The direction of each ray must not change.',
    fix: 'Divide x, y and z by w before subtracting the eye.',
    section: 'get-ray/#the-inverse',
    code: {
      of: 'getRay',
      right: 'vec4.transformMat4(point, point, worldFromScreen);\nvec4.scale(point, point, 1 / point[3]);',
      wrong: 'vec4.transformMat4(point, point, worldFromScreen);',
    },
  },
  'direction-not-normalized': {
    title: 'The direction is not normalized',
    symptoms: ['stretched', 'missing', 'dark', 'bright'],
    looks:
      'Flat things are right. Balls are unlit or the wrong size, and towards the sides they can vanish, leaving only their shadows.',
    reason:
      'The direction grows longer towards the corners. The short sphere test and every cosine assume that its length is 1.',
    test: 'Print the length of the direction for a corner pixel. It must be 1.',
    fix: 'Normalize the direction of every ray as you make it.',
    section: 'get-ray/#three-things-to-wonder-about',
    code: { of: 'getRayManual', right: 'normalize(out.direction, sum);', wrong: 'vec3.copy(out.direction, sum);' },
  },
  'up-parallel': {
    title: 'Looking along up',
    symptoms: ['black'],
    looks: 'The whole picture is black, or all background, but only when the camera looks straight down or up.',
    reason:
      'The cross product of parallel vectors is zero. Normalizing it divides 0 by 0, and the NaN spreads to every ray.',
    test: 'Move the eye sideways by 0.01. If the picture comes back, it is this.',
    fix: 'When up lies along the view, use another axis as up.',
    section: 'look-at/#when-up-is-no-help',
    code: {
      of: 'chooseUp',
      right:
        'if (vec3.length(s) > PARALLEL * vec3.length(up)) return up;\nreturn Math.abs(f[2]) < 0.9 ? [0, 0, 1] : [0, 1, 0];',
      wrong: 'return up;',
    },
  },
};
