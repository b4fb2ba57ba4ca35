/** The part of the scene that the form shows: a section's name, or a list's name and an index. */
export type Selection = ['camera' | 'image' | 'world'] | ['lights' | 'objects', number];
