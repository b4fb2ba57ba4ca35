import type { JSX } from 'preact';
import type { MessagePart } from '../../src/messages/runtime.js';

/** A message as a paragraph, with its `{#b}` and `{#code}` marks. They do not nest. */
export function Sentence({ parts }: { parts: MessagePart[] }): JSX.Element {
  let run = { mark: '', text: '' };
  const runs = [run];
  for (const part of parts) {
    if (part.type === 'text') run.text += part.value;
    else runs.push((run = { mark: part.type === 'markup-start' ? part.name : '', text: '' }));
  }
  return <p>{runs.map(({ mark, text }) => (mark === 'b' ? <b>{text}</b> : mark ? <code>{text}</code> : text))}</p>;
}
