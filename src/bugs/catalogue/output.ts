import type { outputBugs } from '../output.ts';
import type { BugEntry, Fault } from './entry.ts';

const BYTES = 'blinn-phong/#from-light-to-bytes';
const GAMMA = { of: 'encode', right: 'return Math.round(255 * (gamma === 1 ? value : value ** (1 / gamma)));' };

export const outputEntries: Record<keyof typeof outputBugs, BugEntry> = {
  'no-gamma': {
    title: 'No gamma',
    symptoms: ['dark', 'colours'],
    looks: 'The picture is murky, with deep colours and nearly black shadows.',
    reason:
      'A screen shows byte 128 at about a fifth of its full brightness. So amounts of light must be raised to the power 1 / 2.2 before they become bytes.',
    test: 'Write a pixel whose light is 0.5. Its byte must be 186, not 128.',
    fix: 'Raise each channel to the power 1 / gamma, just before making the byte.',
    section: BYTES,
    code: { ...GAMMA, wrong: 'return Math.round(255 * value);' },
  },
  'double-gamma': {
    title: 'Gamma once too often',
    symptoms: ['bright', 'colours'],
    looks: 'The picture is pale and foggy, and its shadows are faint.',
    reason:
      'Gamma is applied to a colour that has had it already: in the tracer and again in the image library, or in a course that wants none.',
    test: 'Write a pixel whose light is 0.5. With a gamma of 2.2 its byte must be 186, not 221.',
    fix: 'Keep all colours linear, and apply the scene’s gamma once, at the very end.',
    section: BYTES,
    code: { ...GAMMA, wrong: 'const once = value ** (1 / gamma);\nreturn Math.round(255 * once ** (1 / gamma));' },
  },
  'no-clamp': {
    title: 'No clamp',
    symptoms: ['colours', 'black', 'speckled'],
    looks: 'The brightest places have dark or luridly coloured patches in them.',
    reason:
      'Light can add up to more than 1, but a byte ends at 255. The next value, 256, wraps round to 0, and each channel gets there at a different place.',
    test: 'Write a pixel whose light is 1.1. Its byte must be 255.',
    fix: 'Clamp each channel to the range from 0 to 1 before making the byte.',
    section: BYTES,
    code: { of: 'encode', right: 'if (value >= 1) return 255;', wrong: '// Nothing: 266 is stored in a byte, as 10.' },
  },
  bgr: {
    title: 'Red and blue are swapped',
    symptoms: ['colours'],
    looks: 'The sky is orange and red things are blue. Greys and greens look right.',
    reason: 'OpenCV, BMP files and many window libraries keep a pixel in the order blue, green, red.',
    test: 'Fill the picture with (1, 0, 0). It must be red.',
    fix: 'Write the channels in the order that your file or library expects.',
    section: BYTES,
    code: {
      of: 'castRay',
      right: 'vec3.add(out, sum, refraction);',
      wrong: 'vec3.add(sum, sum, refraction);\nvec3.set(out, sum[2], sum[1], sum[0]);',
    },
  },
};

/** Faults that show in an image file's own contents. No stage makes them, so only the doctor knows them. */
export const fileFaults = {
  'text-mode': {
    title: 'A binary file written as text',
    symptoms: ['colours', 'shifted'],
    looks: 'The colours change abruptly at some rows, and the picture slides sideways from there on.',
    reason:
      'On Windows, a file opened as text gets the byte 13 put in front of every byte 10. Each one pushes all later channels along by one place.',
    test: 'A P6 file must be its header plus 3 × width × height bytes long, and no more.',
    fix: 'Open the file as binary: `fopen(name, "wb")` in C, `std::ios::binary` in C++, or `open(name, "wb")` in Python.',
    section: BYTES,
  },
  nan: {
    title: 'NaN in the picture',
    symptoms: ['black', 'speckled'],
    looks: 'Some pixels are black, or the file has `nan` or `-2147483648` in it and will not open.',
    reason:
      'NaN comes from the square root of a negative number, from normalizing a zero vector, or from a fractional power of a negative cosine. Every sum that it enters becomes NaN too.',
    test: 'Stop the program at the first colour that is not equal to itself, and print the steps for that pixel.',
    fix: 'Test each value before `sqrt`, and clamp each cosine to 0 before `pow`.',
    section: 'refraction/#no-way-out',
  },
} satisfies Record<string, Fault>;
