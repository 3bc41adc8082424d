import { note } from "../../text/note";
import { Refusal, type Report } from "../diagnostics";
import type { LoadOptions } from "../options";
import type { Planner } from "../planner";

/** The sheets that were asked for, or else all but those that are unlike the list. */
export function chooseSheets<T extends { name: string }>(
  sheets: T[],
  unlike: T[],
  options: LoadOptions,
  planner: Planner,
  report: Report,
): T[] {
  const names = sheets.flatMap(({ name }) => name || []);
  const asked = [options.sheet || []].flat();
  const missing = asked.find((name) => !names.includes(name));
  if (missing !== undefined)
    throw new Refusal(
      note("invalid-option/sheet", 'There is no sheet "{name}". The sheets are: {names}.', {
        name: missing,
        names: names.join(", ") || "-",
      }),
    );
  if (asked.length > 0) return sheets.filter(({ name }) => asked.includes(name));
  if (unlike.length === 0) return sheets;
  const others = unlike.map(({ name }) => name);
  const [values, all] = [{ names: others.join(", ") }, { sheet: names }];
  if (planner.isVersion1) {
    report.warn(
      note("assumed-sheets/kept", "These sheets have other columns, and are not shared: {names}.", values),
      undefined,
      all,
      { sheet: names.filter((name) => !others.includes(name)) },
    );
    return sheets;
  }
  report.warn(
    note("assumed-sheets", "These sheets have other columns, and were left out: {names}.", values),
    undefined,
    all,
  );
  return sheets.filter((each) => !unlike.includes(each));
}
