import fc from "fast-check";
import { runs } from "./runs.js";

// One seed, so that a failure repeats. Set PROPERTY_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1914), numRuns: runs(100) });
