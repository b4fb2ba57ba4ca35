import type { JSX } from 'preact';
import type { MessagePart } from '../../src/messages/runtime.js';
import { Markup } from '../markup.tsx';

/** A message as a paragraph, with its `{#b}` and `{#code}` marks. They do not nest. */
export function Sentence({ parts }: { parts: MessagePart[] }): JSX.Element {
  return (
    <p>
      <Markup parts={parts} wrap={(text, name) => (name === 'b' ? <b>{text}</b> : <code>{text}</code>)} />
    </p>
  );
}
