/** Changes parts of the page's address, and adds no step to the history. */
export function replaceAddress(parts: { search?: string; hash?: string }): void {
  // A whole URL, since a path such as //doctor/ would be taken for another host.
  history.replaceState(history.state, '', Object.assign(new URL(location.href), parts));
}
