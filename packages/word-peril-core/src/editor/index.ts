export { writeLink } from "../shelf/link";
export type { Calendar } from "./calendar";
export {
  openEditor,
  type EditorCommand,
  type EditorOptions,
  type EditorSnapshot,
  type ListEditor,
} from "./editor";
export type { GameName } from "./preview";
