import { isVirtual, type Output, type Value, type Virtual } from './output.ts';

// An array that starts empty, is pushed to outside any loop of its own, and is then only looped over, need not be made.
// Each `push` in the text has one slot, and one bit that says whether it ran.

const MOST_SLOTS = 30;

export function newList(out: Output, site: string): Virtual {
  const bits = out.variable('pushed').text;
  out.emit(`${bits} = 0;`);
  return { site, fields: new Map(), list: { bits, slots: [], loop: out.loop } };
}

/** False if this needs a real array. `valueOf` has then not been called. */
export function push(out: Output, owner: Value, valueOf: () => Value): boolean {
  const list = isVirtual(owner) ? owner.list : undefined;
  if (list?.loop !== out.loop || list.slots.length >= MOST_SLOTS) return false;
  const value = valueOf();
  const slot = isVirtual(value) ? value : { ...out.variable('slot'), stable: true };
  if (!isVirtual(value)) out.emit(`${out.text(slot)} = ${value.text};`);
  out.emit(`${list.bits} |= ${2 ** list.slots.length};`);
  list.slots.push(slot);
  return true;
}

/** Writes a loop's body once for each slot. False if this is no virtual list. */
export function unroll(out: Output, owner: Value, turn: (item: Value) => void): boolean {
  const list = isVirtual(owner) ? owner.list : undefined;
  list?.slots.forEach((slot, at) => out.emit(`if (${list.bits} & ${2 ** at}) ${out.loopBlock(() => turn(slot))}`));
  return list !== undefined;
}
