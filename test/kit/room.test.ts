import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Room } from '../../components/diagram/room.ts';

const [WIDTH, HEIGHT] = [160, 120];
const whole = (min, max) => fc.integer({ min, max });
const patch = fc.record({
  centre: fc.tuple(whole(-20, WIDTH + 20), whole(-20, HEIGHT + 20)),
  size: fc.tuple(
    whole(4, 25).map((half) => 2 * half),
    fc.constant(14),
  ),
});

const apart = (a, b) =>
  [0, 1].some((axis) => 2 * Math.abs(a.centre[axis] - b.centre[axis]) >= a.size[axis] + b.size[axis]);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

test('each label gets the free place nearest to where it would stand alone, as a search of every pixel finds it', async () => {
  await fc.assert(
    fc.property(fc.array(patch, { minLength: 2, maxLength: 6 }), (patches) => {
      const room = new Room(WIDTH, HEIGHT);
      const placed = [];
      for (const wanted of patches) {
        const { size } = wanted;
        const alone = new Room(WIDTH, HEIGHT).takeNear({}, wanted);
        const isFree = (centre) => placed.every((other) => apart(other, { centre, size }));
        let least = Infinity;
        for (let x = size[0] / 2 + 3; x <= WIDTH - size[0] / 2 - 3; x++)
          for (let y = 10; y <= HEIGHT - 10; y++) if (isFree([x, y])) least = Math.min(least, distance([x, y], alone));

        const centre = room.takeNear({}, wanted);
        expect(isFree(centre)).toBe(true);
        expect(distance(centre, alone)).toBeCloseTo(least, 9);
        placed.push({ centre, size });
      }
    }),
    { numRuns: 60 },
  );
});

test('a label that is drawn again does not dodge itself', () => {
  const [room, label] = [new Room(WIDTH, HEIGHT), {}];
  room.takeNear(label, { centre: [50, 50], size: [30, 14] });
  expect(room.takeNear(label, { centre: [52, 50], size: [30, 14] })).toEqual([52, 50]);
});
