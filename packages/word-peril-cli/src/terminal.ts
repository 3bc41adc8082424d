/** Spells out control characters and direction overrides, which could otherwise drive the terminal. Valid in JSON too. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function say(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

export function complain(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Text whose line breaks are the program's own, such as help or JSON. */
export function sayLines(text: string): void {
  process.stdout.write(`${text.trimEnd().split("\n").map(printable).join("\n")}\n`);
}

const reasons: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return reasons[code] ?? message;
}
