import { hashText } from "./hash";

/** The most characters in a picture's `data:` URL. */
export const longestPicture = 60_000;

/** Accepts only PNG, JPEG or WebP `data:` URLs. Other URLs would be fetched, and SVG can hold a script. */
export const isPicture = (text: string): boolean =>
  text.length <= longestPicture && /^data:image\/(?:png|jpeg|webp);base64,[\w+/]+={0,2}$/.test(text);

// Every frame asks again for the ids of the same few pictures.
const recentIds = /* @__PURE__ */ new Map<string, string>();

/** A short id that games and messages hold in place of the picture. */
export function pictureId(picture: string): string {
  if (picture.startsWith("#")) return picture;
  if (recentIds.size > 50) recentIds.clear();
  if (!recentIds.has(picture))
    recentIds.set(picture, `#${(hashText(picture) >>> 0).toString(36)}${picture.length.toString(36)}`);
  return recentIds.get(picture)!;
}

/** Whether a clue is only emoji. Such a clue is shown as a picture. */
export const isEmoji = (text: string): boolean =>
  text.length < 60 &&
  /^\s*[\p{Extended_Pictographic}\p{RI}](?:[\p{Extended_Pictographic}\p{RI}\p{Emoji_Modifier}\s]|\u200d|\ufe0f)*$/u.test(
    text,
  );
