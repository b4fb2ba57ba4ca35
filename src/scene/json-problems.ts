import { InputError } from './input-error.ts';

export type SyntaxId =
  | 'json-name-expected'
  | 'json-value-expected'
  | 'json-colon-expected'
  | 'json-comma-expected'
  | 'json-brace-expected'
  | 'json-bracket-expected'
  | 'json-end-expected'
  | 'json-open-comment'
  | 'json-open-string';

/** Text from the file comes in its quotes. */
export type JsonProblem =
  | { id: SyntaxId; line: number }
  | { id: 'json-bad-token'; line: number; token: string }
  | { id: 'json-repeated-name'; line: number; name: string }
  | { id: 'json-too-deep' | 'json-empty' };

export class JsonError extends InputError<JsonProblem> {}
