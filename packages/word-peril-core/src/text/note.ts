import { isJson, isObject, isText } from "../type-guards";

export type NoteValues = Readonly<Record<string, string | number>>;

/** Something to tell a user, in a form that can be translated. */
export interface Note {
  code: string;
  id: string;
  values: NoteValues;
  message: string;
}

/** An id is a code, or a code and a case, as in `cut-off/comment`. `{name}` in the English stands for a value. */
export function note(id: string, english: string, given: NoteValues = {}): Note {
  const values = { ...given };
  // A message must stay short however long the user's text is.
  for (const [name, value] of Object.entries(given))
    if (typeof value === "string" && value.length > 80) values[name] = `${value.slice(0, 77)}...`;
  const message = english.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  return { code: id.split("/")[0]!, id, values, message };
}

export const isNote = (value: unknown): value is Note =>
  isObject(value) && isText(value.id) && isText(value.message) && isObject(value.values) && isJson(value);
