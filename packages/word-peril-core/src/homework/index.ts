export { type Assignment, writeAssignment } from "./assignment";
export {
  type ClassCommand,
  type ClassOptions,
  type ClassSession,
  type ClassSnapshot,
  openClass,
} from "./class-session";
export { createAssignment, readAssignment } from "./create-assignment";
export type { HomeworkGame } from "./games";
export { packHomework, packScorm } from "./pack";
export type { HomeworkCommand, HomeworkSnapshot } from "./program";
export type { ScormApi } from "./scorm";
export { type HomeworkServer, homeworkServer, type ServerKey } from "./server-client";
export { createHomework, type Homework, type HomeworkOptions } from "./session";
