import type * as Syntax from 'acorn';
import { choice, expression, member, textFor, truthOf } from './expressions.ts';
import type { Frame } from './frame.ts';
import { unroll } from './lists.ts';
import { isVirtual, literal, UNDEFINED, Unsupported, type Value } from './output.ts';
import { Scope } from './scope.ts';
import { descendants } from './syntax.ts';

type Node = Syntax.AnyNode;

function withDefault(frame: Frame, given: Value, fallback: Node): Value {
  if (isVirtual(given)) return given;
  if (given.known) return given.known.value === undefined ? expression(frame, fallback) : given;
  const value = frame.out.pin(given);
  return choice(
    frame,
    `${frame.out.text(value)} === void 0`,
    [() => expression(frame, fallback), () => value],
    'value',
  );
}

/** Gives a value to the names of a parameter or a declaration. */
export function bind(frame: Frame, pattern: Node, value: Value): void {
  const { out, scope } = frame;
  if (pattern.type === 'AssignmentPattern') return bind(frame, pattern.left, withDefault(frame, value, pattern.right));
  if (pattern.type === 'Identifier') {
    if (!frame.assigned.has(pattern.name)) return scope.define(pattern.name, out.pin(value, pattern.name));
    const variable = out.variable(pattern.name);
    out.emit(`${variable.text} = ${out.text(value)};`);
    return scope.define(pattern.name, variable);
  }
  if (pattern.type !== 'ObjectPattern' || pattern.properties.length === 0) throw new Unsupported();
  const owner = out.pin(value);
  for (const entry of pattern.properties) {
    if (entry.type !== 'Property' || entry.computed || entry.key.type !== 'Identifier') throw new Unsupported();
    bind(frame, entry.value, member(frame, owner, literal(entry.key.name, JSON.stringify(entry.key.name))));
  }
}

function declare(frame: Frame, { kind, declarations }: Syntax.VariableDeclaration): void {
  const { out, scope } = frame;
  for (const { id, init } of declarations) {
    if (kind === 'let' || kind === 'const') bind(frame, id, init ? expression(frame, init) : UNDEFINED);
    else if (kind !== 'var' || id.type !== 'Identifier') throw new Unsupported();
    else if (init) out.emit(`${out.text(scope.find(id.name)!)} = ${out.text(expression(frame, init))};`);
  }
}

function within(frame: Frame, declarations: Node[]): Frame {
  return { ...frame, scope: new Scope(frame.scope, declarations) };
}

function block(frame: Frame, node: Node): string {
  return frame.out.block(() => statement(frame, node));
}

function condition(frame: Frame, node: Node): string {
  return textFor(frame, expression(frame, node, 'test'), 'test');
}

/** The text of an expression that has no room for statements before it. */
function alone(frame: Frame, node: Node): string {
  const [lines, text] = frame.out.capture(() => frame.out.text(expression(frame, node)));
  if (lines.length > 0) throw new Unsupported();
  return text;
}

/** The test goes at the top of the body, where it has room for statements. */
function loop(frame: Frame, body: Node, test?: Node | null, update?: Node | null): void {
  const { out } = frame;
  const inside = out.loopBlock(() => {
    if (test) out.emit(`if (!${condition(frame, test)}) break;`);
    statement(frame, body);
  });
  out.emit(`for (;; ${update ? alone(frame, update) : ''}) ${inside}`);
}

function forOf(frame: Frame, node: Syntax.ForOfStatement): void {
  const { left, right, body } = node;
  if (node.await || left.type !== 'VariableDeclaration' || !['const', 'let'].includes(left.kind))
    throw new Unsupported();
  const { out } = frame;
  function turn(value: Value): void {
    const inner = within(frame, [left]);
    bind(inner, (left as Syntax.VariableDeclaration).declarations[0]!.id, value);
    statement(inner, body);
  }

  // A loop over a few written numbers is unrolled, so that they can pick the parts of a virtual vector.
  const written = right.type === 'ArrayExpression' && right.elements.every((each) => each?.type === 'Literal');
  const jumps = descendants(body).some(({ type }) => type === 'BreakStatement' || type === 'ContinueStatement');
  if (written && !jumps) return right.elements.forEach((each) => turn(expression(frame, each!)));
  const list = expression(within(frame, [left]), right);
  if (!jumps && unroll(out, list, turn)) return;
  const item = out.name('item');
  out.emit(`for (const ${item} of ${out.text(list)}) ${out.loopBlock(() => turn({ text: item, stable: true }))}`);
}

function switchOn(frame: Frame, { discriminant, cases }: Syntax.SwitchStatement): void {
  const { out } = frame;
  const subject = out.text(expression(frame, discriminant));
  const clauses = cases.map(({ test, consequent }) => {
    if (consequent.some(({ type }) => type === 'VariableDeclaration')) throw new Unsupported();
    const body = out.block(() => consequent.forEach((each) => statement(frame, each)));
    return `${test ? `case ${alone(frame, test)}` : 'default'}: ${body}`;
  });
  out.emit(`switch (${subject}) {`, ...clauses, '}');
}

function branch(frame: Frame, { test, consequent, alternate }: Syntax.IfStatement): void {
  const value = expression(frame, test, 'test');
  const truth = truthOf(value);
  if (truth === undefined) {
    const start = `if (${frame.out.text(value)}) ${block(frame, consequent)}`;
    frame.out.emit(alternate ? `${start} else ${block(frame, alternate)}` : start);
  } else if (truth) statement(frame, consequent);
  else if (alternate) statement(frame, alternate);
}

export function statement(frame: Frame, node: Node): void {
  switch (node.type) {
    case 'EmptyStatement':
      return;
    case 'ExpressionStatement':
      return frame.out.discard(expression(frame, node.expression, 'none'));
    case 'VariableDeclaration':
      return declare(frame, node);
    case 'BlockStatement': {
      // Every name that is written out is unique, so the block needs no braces.
      const inner = within(frame, node.body);
      return node.body.forEach((each) => statement(inner, each));
    }
    case 'IfStatement':
      return branch(frame, node);
    case 'SwitchStatement':
      return switchOn(frame, node);
    case 'WhileStatement':
      return loop(frame, node.body, node.test);
    case 'ForStatement': {
      const { init } = node;
      const inner = within(frame, init ? [init] : []);
      if (init?.type === 'VariableDeclaration') declare(inner, init);
      else if (init) frame.out.discard(expression(inner, init, 'none'));
      return loop(inner, node.body, node.test, node.update);
    }
    case 'ForOfStatement':
      return forOf(frame, node);
    case 'BreakStatement':
    case 'ContinueStatement':
      if (node.label) throw new Unsupported();
      return frame.out.emit(node.type === 'BreakStatement' ? 'break;' : 'continue;');
    case 'ReturnStatement':
      return frame.exit((use) => (node.argument ? expression(frame, node.argument, use) : UNDEFINED));
    default:
      throw new Unsupported();
  }
}
