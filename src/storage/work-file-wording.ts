import * as m from '../messages/messages.js';
import { JSON_WORDING } from '../scene/json-wording.ts';
import { describe, type Wording } from '../scene/wording.ts';
import type { WorkFileProblem } from './work-file.ts';

export const WORK_FILE_WORDING: Wording<WorkFileProblem> = {
  ...JSON_WORDING,
  'transfer-too-large': m.transfer_too_large,
  'transfer-not-work': m.transfer_not_work,
  'transfer-wrong-version': m.transfer_wrong_version,
  'transfer-damaged': m.transfer_damaged,
};

export function describeWorkFileProblems(problems: WorkFileProblem[]): string {
  return problems.map((problem) => describe(WORK_FILE_WORDING, problem)).join('\n');
}
