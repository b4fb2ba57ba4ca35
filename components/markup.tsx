import type { ComponentChildren, JSX } from 'preact';
import type { MessagePart } from '../src/messages/runtime.js';

interface MarkupProps {
  /** From a message's `parts`. Its markup may not nest. */
  parts: MessagePart[];
  /** Makes the element for the text between `{#name}` and `{/name}`. */
  wrap: (text: string) => ComponentChildren;
}

/** A message with an element inside it, so that each language can put that where it belongs. */
export function Markup({ parts, wrap }: MarkupProps): JSX.Element {
  const runs = [''];
  for (const part of parts) runs.push(part.type === 'text' ? `${runs.pop()}${part.value}` : '');
  return <>{runs.map((text, at) => (at % 2 ? wrap(text) : text))}</>;
}

/** A message with a `{#link}` in it. */
export function WithLink({ parts, href }: { parts: MessagePart[]; href: string }): JSX.Element {
  return <Markup parts={parts} wrap={(text) => <a href={href}>{text}</a>} />;
}
