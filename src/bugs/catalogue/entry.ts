/** What a wrong picture looks like, in a reader's words. The keys appear in the bug lab's address. */
export const SYMPTOMS = {
  black: 'black',
  'upside-down': 'upside down',
  mirrored: 'mirrored',
  stretched: 'stretched',
  zoomed: 'zoomed in or out',
  shifted: 'slightly off',
  speckled: 'speckled',
  missing: 'things missing',
  extra: 'things out of place',
  dark: 'too dark',
  bright: 'too bright',
  colours: 'wrong colours',
  shadows: 'odd shadows',
  shiny: 'odd glass or mirrors',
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
