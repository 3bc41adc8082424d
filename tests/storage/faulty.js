/**
 * Storage whose calls go wrong as `faultOf(method, key)` says: "fail", "lie" (a write lands and reports
 * failure), "hang" (it lands when `release` is called) or "vanish" (it never answers).
 */
export function faultyStorage({ isAtomic = true, items = new Map() } = {}) {
  const sound = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    ...(isAtomic && { updateItem: (key, change) => void items.set(key, change(items.get(key) ?? null)) }),
  };
  const world = { items, sound, faultOf: () => undefined, hung: [], landed: [] };
  const wrap = (method) => async (key, argument) => {
    const fault = world.faultOf(method, key);
    if (fault === "fail") throw new Error("It failed.");
    if (fault === "vanish") await new Promise(() => undefined);
    if (fault === "hang") await new Promise((resume) => world.hung.push(resume));
    const result = sound[method](key, argument);
    if (method !== "getItem") world.landed.push(key);
    if (fault === "lie") throw new Error("It seemed to fail.");
    return result;
  };
  return Object.assign(world, {
    storage: Object.fromEntries(Object.keys(sound).map((method) => [method, wrap(method)])),
    fail: (fault = "fail") => void (world.faultOf = () => fault),
    failWrites: (fault = "fail") => void (world.faultOf = (method) => method !== "getItem" && fault),
    recover: () => void (world.faultOf = () => undefined),
    release: () => world.hung.splice(0).forEach((resume) => resume()),
  });
}
