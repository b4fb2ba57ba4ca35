import type { CourseId } from '../../src/courses/stages.ts';

/** The words of the doctor's page. Its diagnoses are worded in `src/lessons/doctor/report.ts`. */
export const words = {
  sceneStep: 'Render this scene',
  scene: 'Scene',
  groups: { book: 'From the book', courses: 'From a course', own: 'Your own' },
  courses: {
    'games101-5': 'GAMES101, assignment 5',
    'games101-6': 'GAMES101, assignment 6',
    'one-weekend-normals': 'Ray Tracing in One Weekend: normals',
  } satisfies Record<CourseId, string>,
  rules: {
    'games101-5': 'Unlike the book’s, this course’s highlights show in shadow too, and its bytes are rounded down.',
    'games101-6': 'Bring the course’s own bunny.obj. Bytes are rounded down.',
    'one-weekend-normals':
      'A hit is coloured 0.5·(N + 1). The sky runs from white to its colour by 0.5·(d.y + 1). There is one sample in each pixel.',
  } satisfies Record<CourseId, string>,
  bookRules: 'Any size will do. Use one ray through the centre of each pixel, and the shading of',
  formulas: 'the formula sheet',
  moreRules: 'The rules for a sky and a checker are below, with the scene’s numbers.',
  preview: 'The right picture of the scene',
  download: 'Download the scene',
  ownScene: 'Use a scene file',
  numbers: 'The scene’s numbers',
  conventions: [
    'A field that is left out is 0, except: up is (0, 1, 0), the axes are left-handed, maxDepth is 5 bounces after the first ray, gamma is 2.2, ns is 32, ior (the index of refraction) is 1.5, and the model is Blinn-Phong. One number for a colour means grey.',
    'The fov is vertical and in degrees. A plane is the points with x·normal = d. Normals are turned to face the ray, lamps do not fade, and glass casts full shadows.',
    'A “phong” material’s highlight is max(0, R·V) to the power ns, where R is L mirrored about N.',
    'With a sky, a ray that escapes has the colour sky + (background − sky) · (1 − h) / (1 + 40h²), where h is the absolute value of its direction’s y.',
    'A checker multiplies ka and kd by its tint where ⌊x / size⌋ + ⌊y / size⌋ + ⌊z / size⌋ is odd, for the point p + εN, just off the surface.',
  ],
  needsMesh: (name: string) => `This scene needs the mesh ${name}.`,
  chooseMesh: 'Choose the OBJ file',

  pictureStep: 'Bring your picture',
  choose: 'Choose a file',
  drop: 'or drop or paste it here. PPM, PNG and PFM are read, and nothing leaves your device.',
  howToWrite: 'How to write a picture file',
  ppm: 'The simplest is a PPM, which is plain text. After P3 come the width, the height and 255. Then each pixel’s red, green and blue follow as whole numbers, row by row from the top left. This one has red and green above blue and white. Save it as picture.ppm.',
  ppmSample: 'P3\n2 2\n255\n255 0 0   0 255 0\n0 0 255   255 255 255',
  otherFormats: 'P6 is the same with one raw byte for each number, and PFM with one float32, bottom row first.',
  example: 'No tracer yet? Try a picture with a bug',
  examining: (name: string) => `Examining ${name}…`,
  cancel: 'Cancel',
  whichMesh: (names: string[]) => `the scene has no mesh of that name. Its meshes are ${names.join(', ')}`,
  failed: 'the examination failed',
  partial: 'What could be read',

  verdicts: { match: 'Match', explained: 'Explained', unexplained: 'Different' },
  fix: 'Fix',
  inLab: 'In the bug lab',
  inBook: 'In the book',
  views: { theirs: 'Yours', reference: 'Ours', difference: 'The difference', reproduction: 'Ours, done your way' },
  compare: 'Beside yours',
  wipe: 'Wipe',
  wipeLabel:
    'Your picture on the left, and another on the right. The arrow keys move the magnifier, and Enter shows how that pixel should have got its colour.',
  hint: 'Point to magnify. Click a pixel to see how it should have got its colour.',
  key: 'In the difference, red is small and yellow large; cyan is out of range and magenta is NaN.',
  magnified: (name: string) => `${name}, magnified`,
};
