import * as m from '../../src/messages/messages.js';

/** The title and the summary of each tool, by its address. */
export const TOOLS = {
  bugs: {
    title: m.page_bugs_title(),
    short: m.page_bugs_short(),
    summary: m.page_bugs_summary(),
  },
  doctor: {
    title: m.page_doctor_title(),
    short: m.page_doctor_short(),
    summary: m.page_doctor_summary(),
  },
  playground: {
    title: m.page_playground_title(),
    short: m.page_playground_short(),
    summary: m.page_playground_summary(),
  },
};
