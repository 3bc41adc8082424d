import { parseArgs, type ParseArgsConfig } from "node:util";
import { complain, reasonOf } from "./terminal";

export { version } from "../package.json";

/** A mistake in the command line. It gives one line on stderr, and exit status 2. */
export class UsageError extends Error {}

export function parseFlags<T extends ParseArgsConfig>(config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s|\n/)[0]!.replace(/\.$/, "")}. Try --help.`);
  }
}

export function wholeNumber(
  flag: string,
  value: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new UsageError(`--${flag} needs a whole number from ${least} to ${most}, not "${value}".`);
}

export async function runCommand(name: string, main: (args: string[]) => Promise<number>): Promise<void> {
  let hasLostOutput = false;
  // Let the command finish if output fails. EPIPE is not an error: `head`, for one, closes the
  // pipe.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || hasLostOutput) return;
    hasLostOutput = true;
    complain(`${name}: The output cannot be written: ${reasonOf(error)}.`);
    process.exitCode = 1;
  });
  process.stderr.on("error", () => undefined);
  try {
    const status = await main(process.argv.slice(2));
    process.exitCode ||= status;
  } catch (error) {
    complain(`${name}: ${(error as Error).message}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
