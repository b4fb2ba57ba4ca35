import * as m from '../../messages/messages.js';

/** What a wrong picture looks like, in a reader's words. The keys appear in the bug lab's address. */
export const SYMPTOMS = {
  black: m.bug_symptom_black(),
  'upside-down': m.bug_symptom_upside_down(),
  mirrored: m.bug_symptom_mirrored(),
  stretched: m.bug_symptom_stretched(),
  zoomed: m.bug_symptom_zoomed(),
  shifted: m.bug_symptom_shifted(),
  speckled: m.bug_symptom_speckled(),
  missing: m.bug_symptom_missing(),
  extra: m.bug_symptom_extra(),
  dark: m.bug_symptom_dark(),
  bright: m.bug_symptom_bright(),
  colours: m.bug_symptom_colours(),
  shadows: m.bug_symptom_shadows(),
  shiny: m.bug_symptom_shiny(),
};

export type Symptom = keyof typeof SYMPTOMS;

/** Something that can be wrong with a picture. In all the texts, backticks mark code. */
export interface Fault {
  title: string;
  symptoms: Symptom[];
  /** What one sees. */
  looks: string;
  reason: string;
  /** How to tell in a minute whether one's own code has it. */
  test: string;
  fix: string;
  /** Where the book teaches the right way, as a path under `chapters/`. */
  section: string;
}

export interface BugEntry extends Fault {
  /** `right` is quoted from this function of the tracer, which the build checks. */
  code: { of: string; right: string; wrong: string };
}
