// What the pupil's page, the class record and Share have in common.
import type { Note } from "word-peril-core";
import { indexedDbStorage } from "word-peril-core/browser";
import { type ClassCommand, type HomeworkServer, homeworkServer, openClass } from "word-peril-core/homework";
import type { Outcome } from "word-peril-core/results";
import { sharedStrings, type SharedStrings } from "../locales/en";
import { homeworkStrings, type HomeworkStrings } from "../locales/en-homework";
import { textOf, withOwnStrings } from "../locales/own-strings";
import { serverAddress } from "./addresses";
import type { StageElement } from "./stage-element";

export type Strings = SharedStrings & HomeworkStrings;

export const stringsOf = (host: StageElement & { strings?: object }): Strings =>
  withOwnStrings({ ...sharedStrings, ...homeworkStrings, ...host.locale.of("homework") }, host.strings);

export const serverAt = (address: string): HomeworkServer =>
  homeworkServer(serverAddress(address), (url, init) => fetch(url, init));

/** The message for an error. The core's errors have a note, and any other is taken as a failed download. */
export const reasonOf = (error: unknown, strings: Strings): string =>
  error instanceof Error && "note" in error ? textOf(strings, error.note as Note) : strings.cannotLoad;

/** A symbol for each outcome, so that colour is not the only cue. */
export const marks: Record<Outcome, string> = {
  right: "✓",
  retried: "↻",
  wrong: "✗",
  unanswered: "?",
  absent: "–",
};

/** Sends a command to the class record. Returns "storage-failed" if it could not be saved. */
export async function addToClass(
  { storage = indexedDbStorage }: StageElement,
  command: ClassCommand,
): Promise<"storage-failed" | undefined> {
  const record = openClass({ storage });
  await record.send(command);
  await record.dispose();
  return [undefined, "record-damaged"].includes(record.getSnapshot().storageProblem)
    ? undefined
    : "storage-failed";
}
