import { codeToHtml, createCssVariablesTheme } from 'shiki';
import ts from 'typescript';
import { identifiersIn } from './excerpt.ts';

const theme = createCssVariablesTheme({ variablePrefix: '--code-' });

/** TypeScript as HTML. `symbols` maps an identifier to the symbol whose colour it takes. */
export async function highlight(code: string, symbols: ReadonlyMap<string, string>): Promise<string> {
  const identifiers = identifiersIn(ts.createSourceFile('listing.ts', code, ts.ScriptTarget.Latest, true));
  for (const name of symbols.keys()) {
    if (!identifiers.some(({ text }) => text === name)) throw new Error(`"${name}" does not occur in:\n${code}`);
  }
  const decorations = identifiers.flatMap((identifier) => {
    const symbol = symbols.get(identifier.text);
    const properties = { 'data-sym': symbol };
    return symbol ? [{ start: identifier.getStart(), end: identifier.end, properties, alwaysWrap: true }] : [];
  });
  return codeToHtml(code, { lang: 'ts', theme, decorations });
}
