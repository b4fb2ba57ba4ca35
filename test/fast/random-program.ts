import { seeded } from '../support/mixed-scene.ts';

// Writes small programs that do what an inliner can get wrong: they alias, shadow, escape and have side effects in the
// middle of an expression. A value is a number, a vector of three, or a record { x, y, v } whose v is a vector.

const TYPES = ['number', 'vector', 'record'];
/** So few names that they often shadow each other and the top level. Some look like the inliner's own. */
const NAMES = ['a', 'b', 'ray', 'out', 'value', 'part', 'result', 'x', 'count', 'shared', 'kept', 'value$$1'];
const TOP = { count: { type: 'number', mutable: true }, shared: { type: 'vector' }, kept: { type: 'record' } };

export function randomProgram(seed) {
  const random = seeded(seed);
  const whole = (count) => Math.floor(count * random());
  const pick = (list) => list[whole(list.length)];
  const oneOf = (...makers) => pick(makers.filter(Boolean))();
  const functions = [];

  const named = (scope, type, toAssign = false) =>
    Object.keys(scope).filter((name) => scope[name].type === type && (!toAssign || scope[name].mutable));

  function call(scope, depth, type) {
    const fitting = functions.filter((each) => !type || each.type === type);
    if (fitting.length === 0) return undefined;
    return () => {
      const { name, parameters, usesTable } = pick(fitting);
      const values = parameters.map((each) => expression(scope, depth - 1, each));
      if (scope.this && random() < 0.5) return `this.${name}(${values})`;
      return usesTable ? `${name}.call(${[scope.this ? 'this' : 'TABLE', ...values]})` : `${name}(${values})`;
    };
  }

  function place(scope, depth) {
    const variables = named(scope, 'number', true);
    return oneOf(
      variables.length > 0 && (() => pick(variables)),
      () => `${expression(scope, depth - 1, 'vector')}[${whole(3)}]`,
      () => `${expression(scope, depth - 1, 'vector')}[${whole(3)}]`,
      () => `${expression(scope, depth - 1, 'record')}.${pick(['x', 'y'])}`,
      random() < 0.3 && (() => `${expression(scope, depth - 1, 'vector')}[${expression(scope, 0, 'number')} & 1]`),
    );
  }

  function condition(scope, depth) {
    const of = (type) => expression(scope, depth - 1, type);
    return oneOf(
      () => `(${of('number')} ${pick(['<', '>=', '===', '!=='])} ${of('number')})`,
      () => `(${of('number')} & 1)`,
      depth > 0 && (() => `(${condition(scope, depth - 1)} ${pick(['&&', '||'])} !${condition(scope, depth - 1)})`),
      random() < 0.3 && (() => `(${of('vector')} === ${of('vector')})`),
    );
  }

  function expression(scope, depth, type) {
    const of = (kind) => expression(scope, depth - 1, kind);
    const [variables, assignable] = [named(scope, type), named(scope, type, true)];
    const fresh = {
      number: () => String(whole(7)),
      vector: () => `[${of('number')}, ${of('number')}, ${of('number')}]`,
      record: () => `({ y: ${of('number')}, v: ${of('vector')}, x: ${of('number')} })`,
    }[type];
    if (variables.length > 0 && random() < (depth > 0 ? 0.35 : 0.85)) return pick(variables);
    if (depth <= 0) return fresh();
    return oneOf(
      fresh,
      call(scope, depth, type),
      call(scope, depth, type),
      random() < 0.5 && (() => `(${condition(scope, depth)} ? ${of(type)} : ${of(type)})`),
      random() < 0.2 && (() => `((${condition(scope, depth)} ? null : ${of(type)}) ?? ${of(type)})`),
      random() < 0.3 && (() => `(${of('number')}, ${of(type)})`),
      assignable.length > 0 && random() < 0.5 && (() => `(${pick(assignable)} = ${of(type)})`),
      type === 'vector' && (() => `${of('record')}.v`),
      ...(type === 'number'
        ? [
            () => `(${of(type)} ${pick(['+', '-', '*', '^', '&&', '||'])} ${of(type)})`,
            () => `(${of(type)} + ${of(type)})`,
            () => place(scope, depth),
            () => place(scope, depth),
            () => `(${place(scope, depth)} ${pick(['=', '+=', '-=', '*='])} ${of(type)})`,
            () => pick([`(${place(scope, depth)}++)`, `(--${place(scope, depth)})`]),
            () => `Math.max(${of(type)}, -(${of(type)}))`,
          ]
        : []),
    );
  }

  /** A name may be declared once in a block, and not after the block has used the outer one. */
  function block(outer, depth, context, taken = []) {
    const own = NAMES.filter((name) => !taken.includes(name) && random() < 0.2);
    const scope = Object.fromEntries(Object.entries(outer).filter(([name]) => !own.includes(name)));
    const lines = [];
    for (const name of [...own, undefined]) {
      for (let count = whole(3); count > 0; count--) lines.push(statement(scope, depth, context));
      if (name) lines.push(declaration(scope, name));
    }
    return { text: lines.join('\n'), scope };
  }

  function declaration(scope, name) {
    const [type, mutable] = [pick(TYPES), random() < 0.4];
    const [word, value] = [mutable ? 'let' : 'const', (kind = type) => expression(scope, 2, kind)];
    const text = oneOf(
      () => `${word} ${name} = ${value()};`,
      () => `${word} ${name} = ${value()};`,
      mutable &&
        (() => `let ${name}; if (${condition(scope, 1)}) ${name} = ${value()}; ${name} = ${name} ?? ${value()};`),
      type === 'vector' && (() => `${word} { v: ${name} } = ${value('record')};`),
      type === 'number' && (() => `${word} { ${pick(['x', 'absent'])}: ${name} = ${value()} } = ${value('record')};`),
      type === 'number' && random() < 0.2 && (() => `${word} [, ${name}] = ${value('vector')};`),
    );
    scope[name] = { type, mutable };
    return text;
  }

  function statement(scope, depth, context) {
    const of = (type) => expression(scope, 2, type);
    const inner = (more = {}, loop = context.loop) =>
      `{ ${block({ ...scope, ...more }, depth - 1, { ...context, loop }).text} }`;
    const index = `n${depth}`;
    const withIndex = { [index]: { type: 'number' } };
    const someCall = call(scope, 2);
    return oneOf(
      () => `${place(scope, 2)} ${pick(['=', '+=', '*='])} ${of('number')};`,
      () => `${place(scope, 2)} ${pick(['=', '+=', '*='])} ${of('number')};`,
      () => `log.push(${of('number')});`,
      someCall && (() => `${someCall()};`),
      random() < 0.3 && (() => `log.push(${of(pick(TYPES))});`),
      random() < 0.3 && (() => `${of('record')}.v = ${of('vector')};`),
      random() < 0.03 && (() => `log.push((() => ${of('number')})());`),
      random() < 0.5 && (() => `if (${condition(scope, 1)}) return ${of(context.type)};`),
      context.loop && (() => `if (${condition(scope, 1)}) ${pick(['break', 'continue'])};`),
      depth > 0 &&
        (() =>
          oneOf(
            () => `if (${condition(scope, 2)}) ${inner()} else ${inner()}`,
            () =>
              `for (let ${index} = 0; ${index} < 2 && ${condition(scope, 1)}; ${index}++) ${inner(withIndex, true)}`,
            () => `for (const ${index} of ${pick(['[0, 1]', of('vector')])}) ${inner(withIndex, true)}`,
            () => withList(scope, depth, context),
            () => `{ let ${index} = 0; while (${index}++ < 2) ${inner(withIndex, true)} }`,
            () => `switch (${of('number')} & 3) { case 0: ${inner()} case 1: ${inner()} break; default: ${inner()} }`,
          )),
    );
  }

  /** Fills an array that starts empty, in ways that may or may not need it to exist, and loops over it. */
  function withList(scope, depth, context) {
    const [type, list, item] = [pick(TYPES), `list${depth}`, `item${depth}`];
    const push = (inner = scope) => `${list}.push(${expression(inner, 2, type)});`;
    const fill = () =>
      oneOf(
        push,
        () => `if (${condition(scope, 1)}) ${push()}`,
        () => `if (${condition(scope, 1)}) ${push()} else { ${statement(scope, 0, context)} }`,
        random() < 0.2 && (() => `for (let twice = 0; twice < 2; twice++) ${push()}`),
        random() < 0.1 && (() => `log.push(${list}.length);`),
      );
    const inner = { ...scope, [item]: { type } };
    const more = random() < 0.15 ? `if (++turns === 1) ${push(inner)}` : '';
    const body = block(inner, depth - 1, { ...context, loop: random() < 0.3 }).text;
    const loop = `for (const ${item} of ${list}) { ${more} log.push(${place(inner, 1)}); { ${body} } }`;
    return `{ let turns = 0; const ${list} = []; ${fill()} ${fill()} ${loop} ${fill()} ${random() < 0.3 ? loop : ''} }`;
  }

  function declare(name, parameters, type) {
    const usesTable = random() < 0.6;
    const names = [...NAMES].sort(() => random() - 0.5).slice(0, parameters.length);
    const given = Object.fromEntries(names.map((each, at) => [each, { type: parameters[at], mutable: true }]));
    const outer = { ...TOP, ...given, ...(usesTable && { this: {} }) };
    const { text, scope } = block(outer, name === 'stage' ? 2 : whole(2), { type }, names);
    const source = `function ${name}(${names}) {\n${text}\nreturn ${expression(scope, 2, type)};\n}`;
    functions.push({ name, parameters, type, usesTable });
    return source;
  }

  const helpers = ['first', 'second', 'third'].map((name) =>
    declare(name, [pick(TYPES), pick(TYPES)].slice(whole(2)), pick(TYPES)),
  );
  return [...helpers, declare('stage', ['number', 'vector', 'record'], pick(TYPES))].join('\n');
}
