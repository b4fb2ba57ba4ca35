import type { ComponentChildren, JSX } from 'preact';
import type { MessagePart } from '../src/messages/runtime.js';

interface MarkupProps {
  /** From a message's `parts`. Its markup may not nest. */
  parts: MessagePart[];
  /** Makes the element for the text between `{#name}` and `{/name}`. */
  wrap: (text: string, name: string) => ComponentChildren;
}

/** A message with an element inside it, so that each language can put that where it belongs. */
export function Markup({ parts, wrap }: MarkupProps): JSX.Element {
  let run = { mark: '', text: '' };
  const runs = [run];
  for (const part of parts) {
    if (part.type === 'text') run.text += part.value;
    else runs.push((run = { mark: part.type === 'markup-start' ? part.name : '', text: '' }));
  }
  return <>{runs.map(({ mark, text }) => (mark ? wrap(text, mark) : text))}</>;
}

/** A message with a `{#link}` in it. */
export function WithLink({ parts, href }: { parts: MessagePart[]; href: string }): JSX.Element {
  return <Markup parts={parts} wrap={(text) => <a href={href}>{text}</a>} />;
}
