export { writeLink } from "../shelf/link";
export type { Calendar } from "./calendar";
export type { EditorCommand, EditorOptions, EditorSnapshot, ListEditor } from "./contract";
export { openEditor } from "./editor";
export type { GameName } from "./preview";
export type { ImportStep } from "./import-step";
export type { RowCommand } from "./rows";
