/** The part of MathJax's interface that the site uses. The package ships no types. */
declare module 'mathjax' {
  export interface LiteNode {
    kind: string;
  }

  interface Adaptor {
    outerHTML(node: LiteNode): string;
    cssText(node: LiteNode): string;
  }

  const MathJax: {
    init(config: object): Promise<unknown>;
    tex2chtmlPromise(tex: string, options: { display: boolean }): Promise<LiteNode>;
    chtmlStylesheet(): LiteNode;
    startup: { adaptor: Adaptor };
  };
  export default MathJax;
}
