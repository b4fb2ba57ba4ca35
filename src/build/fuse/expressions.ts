import type * as Syntax from 'acorn';
import type { Frame, Use } from './frame.ts';
import { newList, push } from './lists.ts';
import { isVirtual, literal, UNDEFINED, Unsupported, type Code, type Value } from './output.ts';

type Node = Syntax.AnyNode;

function operands(frame: Frame, nodes: Node[]): Value[] {
  return frame.out.inOrder(nodes.map((node) => () => expression(frame, node)));
}

function textsOf(frame: Frame, nodes: Node[]): string[] {
  return operands(frame, nodes).map((value) => frame.out.text(value));
}

function identifier({ bundle, scope }: Frame, name: string): Value {
  if (name === 'arguments' || name === 'eval') throw new Unsupported();
  const local = scope.find(name);
  if (local) return local;
  return name === 'undefined' ? UNDEFINED : { text: name, stable: bundle.isConstant(name) };
}

function keyOf(frame: Frame, { computed, property }: Syntax.MemberExpression): Value {
  if (computed) return expression(frame, property);
  if (property.type !== 'Identifier') throw new Unsupported();
  return literal(property.name, JSON.stringify(property.name));
}

/** A field of an object, to be read or assigned to. */
export function member({ out }: Frame, owner: Value, key: Value): Value {
  const name = !isVirtual(key) && key.known ? String(key.known.value) : undefined;
  const field = isVirtual(owner) && name !== undefined ? owner.fields.get(name) : undefined;
  if (field) return field;
  const object = isVirtual(owner) || !owner.known ? out.text(owner) : `(${owner.text})`;
  return { text: name && /^[a-z_]\w*$/i.test(name) ? `${object}.${name}` : `${object}[${out.text(key)}]` };
}

function ownerAndKey(frame: Frame, node: Syntax.MemberExpression): (() => Value)[] {
  return [() => expression(frame, node.object), () => keyOf(frame, node)];
}

/** An object or array literal. Unless it has been found to escape, it is only a variable for each field. */
function allocation(frame: Frame, node: Node, entries: [string, Node][], write: (texts: string[]) => string): Value {
  const { out } = frame;
  const site = `${frame.path} ${node.start}`;
  if (out.mustBeMade(site))
    return {
      text: write(
        textsOf(
          frame,
          entries.map(([, value]) => value),
        ),
      ),
    };

  if (node.type === 'ArrayExpression' && entries.length === 0) return newList(out, site);
  const fields = new Map<string, Value>();
  for (const [key, each] of entries) {
    const value = expression(frame, each);
    const field = isVirtual(value) ? value : out.variable(node.type === 'ArrayExpression' ? 'part' : key);
    if (!isVirtual(value)) out.emit(`${out.text(field)} = ${value.text};`);
    fields.set(key, field);
  }
  return { site, fields };
}

function objectLiteral(frame: Frame, node: Syntax.ObjectExpression): Value {
  const entries = node.properties.map((entry): [string, Node] => {
    if (
      entry.type !== 'Property' ||
      entry.computed ||
      entry.key.type !== 'Identifier' ||
      entry.key.name === '__proto__'
    )
      throw new Unsupported();
    return [entry.key.name, entry.value];
  });
  return allocation(
    frame,
    node,
    entries,
    (texts) => `({ ${texts.map((text, at) => `${entries[at]![0]}: ${text}`).join(', ')} })`,
  );
}

function arrayLiteral(frame: Frame, node: Syntax.ArrayExpression): Value {
  const entries = node.elements.map((element, at): [string, Node] => {
    if (!element) throw new Unsupported();
    return [String(at), element];
  });
  return allocation(frame, node, entries, (texts) => `[${texts.join(', ')}]`);
}

/** The steps that find the target of an assignment, and what makes its text from their results. */
function target(frame: Frame, node: Node): [(() => Value)[], (found: Value[]) => string] {
  if (node.type === 'MemberExpression')
    return [ownerAndKey(frame, node), ([owner, key]) => frame.out.text(member(frame, owner!, key!))];
  if (node.type !== 'Identifier') throw new Unsupported();
  return [[], () => frame.out.text(frame.scope.find(node.name, true) ?? { text: node.name })];
}

function assignment(frame: Frame, { left, operator, right }: Syntax.AssignmentExpression): Value {
  const { out } = frame;
  if (['&&=', '||=', '??='].includes(operator)) throw new Unsupported();
  const [steps, placeOf] = target(frame, left);
  let found = out.inOrder(steps);
  const [lines, value] = out.capture(() => out.text(expression(frame, right)));
  if (lines.length === 0) return { text: `(${placeOf(found)} ${operator} ${value})` };

  found = found.map((each) => out.pin(each));
  const old = operator === '=' ? '' : `${out.text(out.pin({ text: placeOf(found) }))} ${operator.slice(0, -1)} `;
  out.emit(...lines);
  return { text: `(${placeOf(found)} = ${old}${value})` };
}

/** A value's text, where only `use` is made of it. */
export function textFor({ out }: Frame, value: Value, use: Use): string {
  return isVirtual(value) && use !== 'value' ? 'true' : out.text(value);
}

/** Whether a value is truthy, if the build can tell. */
export function truthOf(value: Value): boolean | undefined {
  return isVirtual(value) ? true : value.known && Boolean(value.known.value);
}

/** Chooses by a condition. Each side is worked out only if it is chosen. */
export function choice(frame: Frame, condition: string, sides: [() => Value, () => Value], use: Use): Code {
  const { out } = frame;
  const [yes, no] = sides.map((side) => out.capture(() => textFor(frame, side(), use))) as [
    [string[], string],
    [string[], string],
  ];
  if (yes[0].length + no[0].length === 0) return { text: `(${condition} ? ${yes[1]} : ${no[1]})` };
  const result = out.variable('choice').text;
  const [first, second] = [yes, no].map(([lines, text]) => `{\n${lines.join('\n')}\n${result} = ${text};\n}`);
  out.emit(`if (${condition}) ${first} else ${second}`);
  return { text: result, stable: true };
}

function logical(frame: Frame, { left, operator, right }: Syntax.LogicalExpression, use: Use): Value {
  const { out } = frame;
  const leftUse = operator === '??' || use === 'value' ? 'value' : 'test';
  const first = textFor(frame, expression(frame, left, leftUse), leftUse);
  const [lines, second] = out.capture(() => textFor(frame, expression(frame, right, use), use));
  if (lines.length === 0) return { text: `(${first} ${operator} ${second})` };
  const result = out.variable('either').text;
  const undecided = { '&&': result, '||': `!${result}`, '??': `${result} === null || ${result} === void 0` }[operator];
  out.emit(`${result} = ${first};`, `if (${undecided}) {`, ...lines, `${result} = ${second};`, '}');
  return { text: result, stable: true };
}

/** The function that a call is certain to reach, with the syntax of its `this` and its arguments. */
function certainCall(
  frame: Frame,
  { callee, arguments: given }: Syntax.CallExpression,
): [Syntax.FunctionDeclaration | undefined, Node | undefined, Node[]] {
  const named = (node: Node): Syntax.FunctionDeclaration | undefined =>
    node.type === 'Identifier' && !frame.scope.find(node.name) ? frame.bundle.function(node.name) : undefined;
  if (callee.type !== 'MemberExpression' || callee.computed || callee.property.type !== 'Identifier')
    return [named(callee), undefined, given];
  const { object, property } = callee;
  if (object.type === 'ThisExpression')
    return [isVirtual(frame.self) ? undefined : frame.self.table?.functions.get(property.name), object, given];
  return [property.name === 'call' ? named(object) : undefined, given[0], given.slice(1)];
}

function call(frame: Frame, node: Syntax.CallExpression, use: Use): Value {
  const { out } = frame;
  const [source, selfNode, argumentNodes] = certainCall(frame, node);
  if (source) {
    const pinned = (each: Node): Value => out.pin(expression(frame, each));
    const [self, given] = [selfNode ? pinned(selfNode) : UNDEFINED, argumentNodes.map(pinned)];
    const written = frame.inline(source, self, given, use, node.end);
    return written ?? { text: `${source.id.name}.call(${[self, ...given].map((each) => out.text(each)).join(', ')})` };
  }

  const { callee } = node;
  if (callee.type !== 'MemberExpression') {
    const [called, ...given] = textsOf(frame, [callee, ...node.arguments]);
    return { text: `(0, ${called})(${given.join(', ')})` };
  }
  const [owner, key] = out.inOrder(ownerAndKey(frame, callee)) as [Value, Value];
  const pushes = use === 'none' && node.arguments.length === 1 && !isVirtual(key) && key.known?.value === 'push';
  if (pushes && push(out, owner, () => expression(frame, node.arguments[0]!))) return UNDEFINED;
  // A method is given its object, so that must exist.
  const object: Code = isVirtual(owner) ? { text: out.text(owner) } : owner;
  const [lines, given] = out.capture(() => textsOf(frame, node.arguments));
  if (lines.length === 0) return { text: `${out.text(member(frame, object, key))}(${given.join(', ')})` };
  const self = out.pin(object);
  const method = out.pin(member(frame, self, key), 'method');
  out.emit(...lines);
  return { text: `${out.text(method)}.call(${[out.text(self), ...given].join(', ')})` };
}

/** Emits the statements that an expression needs, and gives what is left of it. */
export function expression(frame: Frame, node: Node, use: Use = 'value'): Value {
  const { out } = frame;
  switch (node.type) {
    case 'Literal':
      if (node.regex) throw new Unsupported();
      return literal(node.value, node.raw);
    case 'Identifier':
      return identifier(frame, node.name);
    case 'ThisExpression':
      return frame.self;
    case 'ObjectExpression':
      return objectLiteral(frame, node);
    case 'ArrayExpression':
      return arrayLiteral(frame, node);
    case 'MemberExpression':
      return member(frame, ...(out.inOrder(ownerAndKey(frame, node)) as [Value, Value]));
    case 'CallExpression':
      return call(frame, node, use);
    case 'NewExpression': {
      const [made, ...given] = textsOf(frame, [node.callee, ...node.arguments]);
      return { text: `(new (${made})(${given.join(', ')}))` };
    }
    case 'AssignmentExpression':
      return assignment(frame, node);
    case 'UpdateExpression': {
      const [steps, placeOf] = target(frame, node.argument);
      const place = placeOf(out.inOrder(steps));
      return { text: node.prefix ? `(${node.operator}${place})` : `(${place}${node.operator})` };
    }
    case 'UnaryExpression': {
      if (node.operator === 'delete') throw new Unsupported();
      const inner = node.operator === '!' ? 'test' : 'value';
      const operand = expression(frame, node.argument, inner);
      if (node.operator === 'void' && !isVirtual(operand) && operand.known) return UNDEFINED;
      return { text: `(${node.operator} ${textFor(frame, operand, inner)})` };
    }
    case 'BinaryExpression':
      return { text: `(${textsOf(frame, [node.left, node.right]).join(` ${node.operator} `)})` };
    case 'LogicalExpression':
      return logical(frame, node, use);
    case 'ConditionalExpression': {
      const condition = textFor(frame, expression(frame, node.test, 'test'), 'test');
      return choice(
        frame,
        condition,
        [() => expression(frame, node.consequent, use), () => expression(frame, node.alternate, use)],
        use,
      );
    }
    case 'SequenceExpression':
      for (const each of node.expressions.slice(0, -1)) out.discard(expression(frame, each, 'none'));
      return expression(frame, node.expressions.at(-1)!, use);
    default:
      throw new Unsupported();
  }
}
