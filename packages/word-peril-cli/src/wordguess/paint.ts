const codes = { exact: "1;32", misplaced: "1;33", absent: "2", wrong: "1;31" };

/** Colours text at a terminal. Colour is only an extra: the text alone carries the meaning. */
export function paint(colour: keyof typeof codes, text: string): string {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return hasColour ? `\x1b[${codes[colour]}m${text}\x1b[0m` : text;
}
