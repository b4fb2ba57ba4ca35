import MathJax from 'mathjax';
import { SYMBOLS } from './symbols.ts';

const FONT_FOLDER = '/node_modules/@mathjax/mathjax-newcm-font/chtml/woff2';

const fontUrls = import.meta.glob<string>('/node_modules/@mathjax/mathjax-newcm-font/chtml/woff2/*.woff2', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const symbolMacros = Object.entries(SYMBOLS).map(([name, { tex }]) => [name, `\\data{sym=${name}}{${tex}}`] as const);

// MathJax is one global object, and must be set up once even when the dev server reloads this module.
const shared = globalThis as { mathJaxReady?: Promise<unknown> };
const ready = (shared.mathJaxReady ??= MathJax.init({
  loader: { load: ['input/tex', 'output/chtml', '[tex]/html', 'a11y/assistive-mml'] },
  tex: {
    packages: { '[+]': ['html'], '[-]': ['noundefined'] },
    macros: {
      ...Object.fromEntries(symbolMacros),
      sym: ['\\data{sym=#1}{#2}', 2],
      normalize: '\\operatorname{normalize}',
    },
    formatError(_jax: unknown, error: { message: string }) {
      throw new Error(error.message);
    },
  },
  output: { linebreaks: { inline: false } },
  chtml: { fontURL: FONT_FOLDER },
}));

/** TeX to HTML, with MathML for screen readers. A mistake in the TeX throws. */
export async function typeset(tex: string): Promise<string> {
  await ready;
  try {
    const node = await MathJax.tex2chtmlPromise(tex, { display: false });
    return MathJax.startup.adaptor.outerHTML(node).replace(/ data-latex(-item)?="[^"]*"/g, '');
  } catch (cause) {
    throw new Error(`TeX error in "${tex}": ${(cause as Error).message}`, { cause });
  }
}

/** The CSS for all that has been typeset so far, with fonts that the site serves itself. */
export async function mathStyles(): Promise<string> {
  await ready;
  return MathJax.startup.adaptor
    .cssText(MathJax.chtmlStylesheet())
    .replace(/url\("([^"]+)"\)/g, (_, file: string) => `url("${fontUrls[file] ?? file}")`)
    .replace(/\s+/g, ' ');
}
