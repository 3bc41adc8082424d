import { isJson, isObject, isText } from "../type-guards";

/** A value that is itself a note is translated too. */
export type NoteValues = { readonly [name: string]: string | number | Note };

/** Something to tell a user, in a form that can be translated. */
export type Note = {
  code: string;
  id: string;
  values: NoteValues;
  message: string;
};

/** The English of a text that may be a note. */
export const englishOf = (text: string | Note): string => (isText(text) ? text : text.message);

/** An id is a code, or a code and a case, as in `cut-off/comment`. `{name}` in the English stands for a value. */
export function note(id: string, english = id, given: NoteValues = {}): Note {
  const values = { ...given };
  // A message must stay short however long the user's text is.
  for (const [name, value] of Object.entries(given))
    if (typeof value === "string" && value.length > 80) values[name] = `${value.slice(0, 77)}...`;
  const message = english.replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = values[name] ?? place;
    return typeof value === "object" ? value.message : String(value);
  });
  return { code: id.split("/")[0]!, id, values, message };
}

export const isNote = (value: unknown): value is Note =>
  isObject(value) && isText(value.id) && isText(value.message) && isObject(value.values) && isJson(value);
