import { note } from "../../text/note";
import { Refusal } from "../diagnostics";

export const damaged = (): Refusal =>
  new Refusal(
    note(
      "office-file/damaged",
      "This workbook or document is damaged or cut off. Save it again, paste its cells or text into the list editor, or save it as CSV.",
    ),
  );
