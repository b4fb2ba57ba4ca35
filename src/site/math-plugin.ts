import { defineMdastPlugin, type MdastNode } from 'satteri';

function mathTag(type: 'mdxJsxFlowElement' | 'mdxJsxTextElement', tex: string): MdastNode {
  const attributes = [{ type: 'mdxJsxAttribute' as const, name: 'tex', value: tex }];
  return { type, name: type === 'mdxJsxFlowElement' ? 'Formula' : 'InlineMath', attributes, children: [] };
}

/** Hands `$…$` and `$$…$$` to components, which can see the page's parameters when they typeset. */
export const mathPlugin = defineMdastPlugin({
  name: 'raybook-math',
  math: (node) => mathTag('mdxJsxFlowElement', node.value),
  inlineMath: (node) => mathTag('mdxJsxTextElement', node.value),
});
