import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readImage } from '../../src/image/read/index.ts';
import { ImageError } from '../../src/image/read/picture.ts';
import { expectClose } from '../support/tracing.ts';
import { inWords } from '../support/wording.ts';

const read = (...parts) => readImage(Buffer.concat(parts.map((part) => Buffer.from(part))), { width: 2, height: 1 });
const rgbOf = ({ data }) => [...data].filter((_, at) => at % 4 !== 3);
const asWindowsText = (bytes) => [...bytes].flatMap((byte) => (byte === 10 ? [13, 10] : byte));
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

function refusal(...parts) {
  try {
    return read(...parts);
  } catch (error) {
    expect(error).toBeInstanceOf(ImageError);
    return { message: inWords(error), partial: error.partial };
  }
}

/** White-space bytes are common, since they are the ones that a reader can get wrong. */
const pictures = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 })).chain(([width, height]) =>
  fc
    .array(fc.oneof(fc.constantFrom(9, 10, 13, 32, 35), fc.nat(255)), {
      minLength: 3 * width * height,
      maxLength: 3 * width * height,
    })
    .map((rgb) => ({ width, height, rgb, size: `${width} ${height}` })),
);

test.each(
  Object.entries({
    P3: ({ size, rgb }) => [`P3\n${size}\n255\n${rgb.join(' ')}`],
    'P3 with comments and CRLF': ({ size, rgb }) => [
      `P3 # mine\r\n# 1 2\r\n${size}\r\n255\r\n${rgb.join(' # 9\r\n')}\r\n`,
    ],
    'P3 with a word after it': ({ size, rgb }) => [`P3 ${size} 255 ${rgb.join(' ')}\nDone.\n`],
    'P3 as UTF-16': ({ size, rgb }) => [utf16(`P3\r\n${size}\r\n255\r\n${rgb.join('\r\n')}\r\n`)],
    'P3 with a UTF-8 mark': ({ size, rgb }) => [`\uFEFFP3\t${size}\t255\t${rgb.join('\t')}`],
    'P3 up to 65535': ({ size, rgb }) => [`P3 ${size} 65535 ${rgb.map((byte) => 257 * byte).join(' ')}`],
    P6: ({ size, rgb }) => [`P6\n# é\n${size}\n255\n`, rgb],
    'P6 with a newline after it': ({ size, rgb }) => [`P6 ${size} 255 `, rgb, '\n'],
    'P6 with blank lines after it': ({ size, rgb }) => [`P6 ${size} 255 `, rgb, '\n\r\n\n'],
    'P6 with a comment straight after its 255': ({ size, rgb }) => [`P6 ${size} 255# mine\n`, rgb],
    'P6 with comments on the next lines': ({ size, rgb }) => [`P6 ${size} 255\n# mine\n# too\n`, rgb],
    'P6 up to 65535': ({ size, rgb }) => [`P6\n${size}\n65535\n`, rgb.flatMap((byte) => [byte, byte])],
  }),
)('%s is read', async (_, write) => {
  await fc.assert(
    fc.property(pictures, (picture) => {
      const result = read(...write(picture));
      expect([result.width, rgbOf(result), Boolean(result.textMode)]).toEqual([picture.width, picture.rgb, false]);
    }),
  );
});

test('P6 written as text on Windows is recognized and mended', async () => {
  await fc.assert(
    fc.property(pictures, ({ size, rgb }) => {
      const result = read(asWindowsText([...Buffer.from(`P6\n${size}\n255\n`), ...rgb]));
      expect([rgbOf(result), result.textMode]).toEqual([rgb, true]);
    }),
  );
});

test('samples out of range and NaN are read, and marked', () => {
  const result = read('P3 6 1 255  300 0 0  0 -4 0  nan 0 0  -2147483648 9 9  -nan(ind) 0 0  1 2 3');
  expect([...result.marks]).toEqual([1, 1, 2, 2, 2, 0]);
  expect(rgbOf(result).slice(0, 6)).toEqual([255, 0, 0, 0, 0, 0]);
});

test.each([true, false])('a PFM is read bottom row first, little-endian: %s', (little) => {
  const body = Buffer.from(Float32Array.of(1, 2, 3, 0.5, NaN, 0).buffer);
  const { data, marks } = read(`PF\n1 2\n${little ? '-1.0' : '1'}\n`, little ? body : body.swap32());
  expect([[...data], [...marks]]).toEqual([
    [0.5, NaN, 0, 1, 2, 3],
    [2, 0],
  ]);
});

test('a PFM’s scale multiplies its samples', () => {
  expect([...read('Pf\n1 1\n-2.5\n', Float32Array.of(0.25).buffer).data]).toEqual([0.625, 0.625, 0.625]);
  expect(refusal('Pf\n1 1\n0\n', [0, 0, 0, 0]).message).toContain('scale is "0"');
});

test('an interlaced PNG is read at any depth and size', async () => {
  const side = fc.integer({ min: 1, max: 20 });
  await fc.assert(
    fc.asyncProperty(side, side, fc.constantFrom(2, 4, 16, 256), async (width, height, colours) => {
      const noise = Buffer.from(Array.from({ length: 3 * width * height }, (_, at) => (at * at * 37) % 256));
      const image = sharp(noise, { raw: { width, height, channels: 3 } });
      const file = await image.png({ colours, palette: true, progressive: true }).toBuffer();
      expect([2 ** file[24], file[28]]).toEqual([colours, 1]);
      expect(rgbOf(read(file))).toEqual([...(await sharp(file).removeAlpha().raw().toBuffer())]);
      expect(refusal(file.subarray(0, -30)).message).toContain('cut short');
    }),
    { numRuns: 40 },
  );
});

const GREYS = [0, 255, 85, 170, 255, 0, 0, 85, 170, 255, 85, 85, 0, 170, 255];
const COLOURS = GREYS.flatMap((grey) => [grey, 255 - grey, 85]);

test.each(
  Object.entries({
    RGB: (image) => image.png(),
    RGBA: (image) => image.ensureAlpha().png(),
    interlaced: (image) => image.png({ progressive: true }),
    '16-bit': (image) => image.toColourspace('rgb16').png(),
    palette: (image) => image.png({ palette: true, dither: 0 }),
    '2-bit palette': (image) => image.png({ colours: 4, dither: 0 }),
    grey: (image) => image.toColourspace('b-w').png(),
  }),
)('a PNG that libvips wrote as %s is read', async (name, write) => {
  const rgb = name === 'grey' ? GREYS.flatMap((grey) => [grey, grey, grey]) : COLOURS;
  const file = await write(sharp(Buffer.from(rgb), { raw: { width: 5, height: 3, channels: 3 } })).toBuffer();
  // ImageMagick agrees that libvips's 16 bits are up to one step off.
  expectClose(
    rgbOf(read(file)).map((byte, at) => byte - rgb[at]),
    rgb.map(() => 0),
    name === '16-bit' ? 1 : 0,
  );
  expect(refusal(file.subarray(0, -30)).message).toContain('cut short');
});

test.each([
  [['P3\n2, 1\n255\n1 2 3 4 5 6'], 'the header has "2," in it', [1, 2, 3, 4, 5, 6]],
  [['1 2 3\n4 5 6\n'], 'no header', [1, 2, 3, 4, 5, 6]],
  [['P3 2 1 255 1 2 3'], 'has 3 samples, but 2×1 needs 6', [1, 2, 3, 0, 0, 0]],
  [['P3 1 1 255 1 2 3 4 5 6'], 'one step too far', [1, 2, 3]],
  [['P6 2 1 255 ', [1, 2, 3]], 'has 3 bytes of samples', [1, 2, 3, 0, 0, 0]],
  [['P3 1 1 255 1 2 3\nP3 1 1 255 4 5 6'], 'line 2: the file holds more than one image', [1, 2, 3]],
  [['P6 1 1 255 abcP6 1 1 255 def'], 'more than one image', [97, 98, 99]],
  [['P3\n1 1\n255\nScanlines remaining: 1\n1 2 3'], 'line 4: "Scanlines" is not a number', [0, 0, 0]],
  [['P3 1 1\n9 9 9'], 'lack the 255', [255, 255, 0]],
  [['P6 1 1 255\n\n', [65, 66, 0]], 'more than one white-space', [10, 65, 66]],
  [['P6 3 1 255 abcdefghijkl'], 'no alpha', [...Buffer.from('abcdefghi')]],
  [['P3 1 1 255 ', [200, 201, 202]], 'Binary needs P6', [0, 0, 0]],
  [['P6 100000 100000 255'], 'a side may be at most 8192'],
  [['P3 0 5 255'], 'no pixels'],
  [['P3 2.5 1 255'], 'not a whole number'],
  [['P3 2 1'], 'ends before its largest sample'],
  [[utf16('P6\n1 1\n255\nabc')], 'saved as text'],
  [[[0xff, 0xd8, 0xff, 0xe0]], 'JPEG'],
  [[''], 'empty'],
])('%j is refused: %s', (parts, cause, ...[partial]) => {
  const { message, partial: shown } = refusal(...parts);
  expect(message).toContain(cause);
  expect(shown && rgbOf(shown)).toEqual(Array.isArray(partial) ? partial : undefined);
});

test('any damage to a file gives a picture or a message, and nothing worse', async () => {
  const starts = fc.constantFrom('P3 2 2 255 ', 'P6 2 2 255\r\n', 'PF 1 1 -1\n', 'P5 ', 'P', '\x89PNG\r\n\x1a\n');
  await fc.assert(
    fc.property(starts, fc.uint8Array({ maxLength: 30 }), (start, rest) => {
      expect(refusal(Buffer.from(start, 'latin1'), rest)).toBeTypeOf('object');
    }),
    { numRuns: 1000 },
  );
});
