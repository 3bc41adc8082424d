import * as v from "valibot";

/** A count, an index or a time. */
export const whole = /* @__PURE__ */ v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const texts = /* @__PURE__ */ v.array(v.string());
