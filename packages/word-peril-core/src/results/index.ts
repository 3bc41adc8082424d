export { type ClassRecord, classRecord, type ClassReport, classReport } from "./class-record";
export type { Outcome, Result, ResultItem } from "./result";
export { readResults, writeResult } from "./result-text";
