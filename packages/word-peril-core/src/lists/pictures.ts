import { keyOf } from "../text/key";
import { note } from "../text/note";
import { isPicture, longestPicture } from "../text/pictures";
import type { Reading, Warn } from "./entries";
import { keyWithClue } from "./puzzle-keys";

/** Gives each entry its picture from `$pictures`, and leaves out any that is not a small picture in the list itself. */
export function readPictures({ entries, pictures = [], format }: Reading, warn: Warn): void {
  if (pictures.length === 0 && format !== "exact") return;
  const byText = new Map(pictures.map(({ text, picture }) => [keyOf(text), picture]));
  for (const entry of entries) {
    const picture =
      entry.picture ??
      (byText.size > 0 ? (byText.get(keyWithClue(entry)) ?? byText.get(keyOf(entry.text))) : undefined);
    if (picture === undefined) continue;
    if (isPicture(picture)) entry.picture = picture;
    else {
      delete entry.picture;
      warn(
        note(
          "bad-picture",
          'The picture of "{text}" was left out. It must be a PNG, JPEG or WebP data: address of at most {most} characters.',
          { text: entry.text, most: longestPicture },
        ),
        entry.at,
      );
    }
  }
}
