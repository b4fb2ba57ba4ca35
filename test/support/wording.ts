import { ImageError } from '../../src/image/read/picture.ts';
import { describeImageProblems } from '../../src/image/read/wording.ts';
import { ObjError } from '../../src/scene/obj/problems.ts';
import { describeObjProblems } from '../../src/scene/obj/wording.ts';
import { sceneProblemsOf } from '../../src/scene/scene-problems.ts';
import { describeSceneProblems } from '../../src/scene/scene-wording.ts';

/** What the user is told about a reader's error. */
export function inWords(error) {
  if (error instanceof ImageError) return describeImageProblems(error.problems);
  if (error instanceof ObjError) return describeObjProblems(error.problems);
  return describeSceneProblems(sceneProblemsOf(error));
}

/** What the user is told when `read` refuses its input, as it must. */
export function refusalOf(read) {
  try {
    read();
  } catch (error) {
    return inWords(error);
  }
  throw new Error('The input was accepted');
}
