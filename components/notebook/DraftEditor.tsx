import type { ComponentChildren, JSX } from 'preact';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import type { Draft } from './draft.ts';
import { words } from './strings.ts';

interface DraftEditorProps {
  draft: Draft;
  /** The word on the main button. */
  action: string;
  onRun: () => void;
  onType?: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** An editor for saved work, with its buttons and whatever has gone wrong. */
export function DraftEditor({ draft, action, onRun, onType, children }: DraftEditorProps): JSX.Element {
  const { text, versions } = draft;
  const [previous] = versions;
  const problem = draft.problem.value;
  const replace = (other: string) => () => draft.replace(other);

  return (
    <>
      <CodeEditor
        text={text}
        language="typescript"
        label={words.editor(draft.names)}
        problems={problem ? [problem] : []}
        onInput={(typed) => {
          draft.type(typed);
          onType?.();
        }}
        onRun={onRun}
        autoFocus
      />
      <div class="editor-bar">
        <button type="button" class="button primary" title={words.shortcut} onClick={onRun}>
          {action}
        </button>
        {children}
        {text !== draft.original && (
          <button type="button" class="button" onClick={replace(draft.original)}>
            {words.reset}
          </button>
        )}
        {previous !== undefined && (
          <button type="button" class="button" onClick={replace(previous)}>
            {words.previous}
          </button>
        )}
      </div>
      {versions.length > 1 && (
        <details class="versions">
          <summary>{words.versions(versions.length)}</summary>
          {versions.map((version, at) => (
            <div key={version} role="group" aria-label={words.version(at + 1)}>
              <pre tabIndex={0}>{version}</pre>
              <button type="button" class="button" onClick={replace(version)}>
                {words.bringBack}
              </button>
            </div>
          ))}
        </details>
      )}
      <div role="alert">
        {problem && (
          <p class="problem">
            {problem.line && <b>{words.atLine(problem.line)}</b>}
            {problem.message}
          </p>
        )}
        {draft.unsaved.value && (
          <p class="problem">
            {words.notSaved}{' '}
            <button type="button" class="button" data-work="export">
              {words.export}
            </button>
          </p>
        )}
      </div>
    </>
  );
}
