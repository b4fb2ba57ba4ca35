import { paramsOf, type Model } from './model.ts';
import { assign, type Change } from './param.ts';

/** For each parameter that a query string names, its changes or the reason why there are none. */
export function readQuery(model: Model, query: string): (Change[] | string)[] {
  const values = new URLSearchParams(query);
  return paramsOf(model).flatMap(([name, param]) => {
    const text = values.get(name);
    return text === null ? [] : [param.read(text)];
  });
}

/** Sets all the parameters that a query string gives good values. Returns a message if some were not. */
export function applyQuery(model: Model, query: string): string | undefined {
  const results = readQuery(model, query);
  const readable = results.filter((result) => typeof result !== 'string');
  // Values that are good together can be bad one at a time, such as an eye and a target that trade places.
  const refusals = assign(readable.flat()) ? readable.map(assign) : [];
  return [...results, ...refusals].find((result) => typeof result === 'string');
}

/** A query string with the model's changed parameters, and all else that it held. */
export function writeQuery(model: Model, query: string): string {
  const values = new URLSearchParams(query);
  for (const [name, param] of paramsOf(model)) {
    if (param.changed) values.set(name, param.text);
    else values.delete(name);
  }
  return values.toString().replaceAll('%2C', ',');
}
