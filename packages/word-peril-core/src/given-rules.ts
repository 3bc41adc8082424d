import { invalidSetup } from "./history/error";
import { isObject } from "./type-guards";

/** The rules that a caller has set, by name and value. A misspelt name is refused, not ignored. */
export function givenRules(given: unknown, defaults: object): [string, unknown][] {
  if (!isObject(given)) throw invalidSetup("The rules must be an object.");
  return Object.entries(given).filter(([name, value]) => {
    if (!Object.hasOwn(defaults, name))
      throw invalidSetup(`There is no rule "${name}". The rules are ${Object.keys(defaults).join(", ")}.`);
    return value !== undefined;
  });
}
