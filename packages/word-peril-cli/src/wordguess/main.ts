#!/usr/bin/env node
import type { StorageError } from "word-peril-core";
import { createSession, readStatistics, type Session, type SessionOptions } from "word-peril-core/wordguess";
import { runCommand, UsageError, version } from "../command";
import { complain, reasonOf, say, sayLines } from "../terminal";
import { playDialogue } from "./dialogue";
import { help, readFlags } from "./flags";
import { openList } from "./lists";
import { dataFolder, statisticsReport, userStorage } from "./statistics";

async function warningFor({ code, cause }: StorageError): Promise<string> {
  const file = `The statistics file in ${await dataFolder()}`;
  if (code === "record-damaged") return `${file} is damaged. It was set aside there, and a new one begins.`;
  if (code === "record-newer") return `${file} is from a newer version, so it is left alone.`;
  return `${file} cannot be kept: ${reasonOf(cause)}.`;
}

function startSession(options: SessionOptions): Session {
  try {
    return createSession(options);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

void runCommand("wordguess", async (args) => {
  const { wants, rules, list, seed, language, anyGuess } = readFlags(args);
  if (wants === "help" || wants === "version") {
    sayLines(wants === "help" ? help : version);
    return 0;
  }
  // Warnings wait for the end, so that none lands in the middle of a prompt.
  const problems = new Map<string, StorageError>();
  const onError = (error: StorageError): void => void problems.set(error.code, error);
  if (wants === "stats")
    process.stdout.write(statisticsReport(await readStatistics(userStorage, { onError })));
  else {
    const { words, about, isWarning } = await openList(list, language);
    const session = startSession({
      ...rules,
      seed,
      words,
      language,
      anyGuess: anyGuess ?? (language !== undefined && words.answers.length < 500),
      storage: userStorage,
      onError,
    });
    // Keep this line out of piped output, so that a script reads only the dialogue.
    if (process.stdout.isTTY) say(about);
    else if (isWarning) complain(about);
    await playDialogue(session);
    await session.saved();
  }
  for (const problem of problems.values()) complain(`wordguess: warning: ${await warningFor(problem)}`);
  return 0;
});
