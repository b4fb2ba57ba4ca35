import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as m from '../../src/messages/messages.js';

const LANGUAGES = {
  typescript: typescriptLanguage,
  // JSON's own grammar has no comments.
  json: javascriptLanguage.configure({ top: 'SingleExpression' }),
};

/** CodeMirror's own words, under the English by which it looks them up. */
const PHRASES = { 'Selection deleted': m.editor_selection_deleted() };

const fromOutside = Annotation.define<true>();

export interface CodeEditorProps {
  text: string;
  language: keyof typeof LANGUAGES;
  label: string;
  problems: { line?: number | undefined; message: string }[];
  onInput: (text: string) => void;
  onRun?: () => void;
  /** The page keeps a history of its own, so the editor needs none. */
  sharedUndo?: boolean;
  autoFocus?: boolean;
}

/** The one change that turns a text into another, so that the cursor and the scroll stay put. */
function changeBetween(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** Tab is left to the browser, so that the keyboard is never trapped here. */
export function CodeEditor(props: CodeEditorProps): JSX.Element {
  const { text, problems } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const run = (): boolean => (latest.current.onRun?.(), true);
    const editor = new EditorView({
      doc: text,
      parent: host.current as Element,
      extensions: [
        LANGUAGES[props.language],
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        indentOnInput(),
        bracketMatching(),
        props.sharedUndo ? [] : [history(), keymap.of(historyKeymap)],
        keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap]),
        EditorState.phrases.of(PHRASES),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': props.label, tabindex: '0' }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside)))
            latest.current.onInput(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    if (props.autoFocus) editor.focus();
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString() ?? text;
    if (old !== text) view.current?.dispatch({ changes: changeBetween(old, text), annotations: fromOutside.of(true) });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    const marks = problems.flatMap(({ line, message }) => {
      if (!line) return [];
      const { from, to, text: content } = doc.line(Math.min(line, doc.lines));
      return [{ from: from + Math.max(0, content.search(/\S/)), to, message, severity: 'error' as const }];
    });
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [JSON.stringify(problems)]);

  return <div class="code-editor" ref={host} />;
}
