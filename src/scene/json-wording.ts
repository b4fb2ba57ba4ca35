import * as m from '../messages/messages.js';
import type { JsonProblem } from './json-problems.ts';
import type { Wording } from './wording.ts';

export const JSON_WORDING: Wording<JsonProblem> = {
  'json-name-expected': m.json_name_expected,
  'json-value-expected': m.json_value_expected,
  'json-colon-expected': m.json_colon_expected,
  'json-comma-expected': m.json_comma_expected,
  'json-brace-expected': m.json_brace_expected,
  'json-bracket-expected': m.json_bracket_expected,
  'json-end-expected': m.json_end_expected,
  'json-open-comment': m.json_open_comment,
  'json-open-string': m.json_open_string,
  'json-bad-token': m.json_bad_token,
  'json-repeated-name': m.json_repeated_name,
  'json-too-deep': m.json_too_deep,
  'json-empty': m.json_empty,
};
