import type { JobBufferName } from '../../src/jobs/job.ts';
import * as m from '../../src/messages/messages.js';

export const BUFFER_NAMES: Record<JobBufferName, string> = {
  color: m.buffer_color(),
  uv: m.buffer_uv(),
  direction: m.buffer_direction(),
  normal: m.buffer_normal(),
  depth: m.buffer_depth(),
  object: m.buffer_object(),
  barycentric: m.buffer_barycentric(),
  shadow: m.buffer_shadow(),
  ambient: m.buffer_ambient(),
  diffuse: m.buffer_diffuse(),
  specular: m.buffer_specular(),
  reflection: m.buffer_reflection(),
  refraction: m.buffer_refraction(),
  cost: m.buffer_cost(),
  'facet-d': m.buffer_facet_d(),
  'facet-g': m.buffer_facet_g(),
  'facet-f': m.buffer_facet_f(),
  furnace: m.buffer_furnace(),
  'ray-gap': m.buffer_ray_gap(),
  'color-gap': m.buffer_color_gap(),
  'code-gap': m.buffer_code_gap(),
};
