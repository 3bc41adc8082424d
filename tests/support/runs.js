/** How many cases a property test tries: all of them in CI or with `THOROUGH=1`, and otherwise a tenth. */
export const runs = (all) => (process.env.CI || process.env.THOROUGH ? all : Math.ceil(all / 10));
