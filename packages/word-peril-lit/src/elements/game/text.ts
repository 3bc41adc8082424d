import type { SessionSnapshot } from "word-peril-core";
import type { LocaleController } from "../../controllers/locale";
import {
  partStrings,
  type PerilStrings,
  perilStrings,
  type RoomStrings,
  roomStrings,
  sharedStrings,
  touchStrings,
} from "../../locales/en";
import { messagesIn, textOf, withOwnStrings } from "../../locales/own-strings";

/** Word Peril's strings in the element's language, with the page's overrides and the variant's messages. */
export function perilText(
  { locale, strings }: { locale: LocaleController; strings?: Partial<PerilStrings & RoomStrings> },
  snapshot: SessionSnapshot | undefined,
  isTouch: boolean,
): PerilStrings & RoomStrings {
  const usual = {
    ...sharedStrings,
    ...partStrings,
    ...perilStrings,
    ...roomStrings,
    ...locale.of("peril"),
    ...locale.of("player"),
    ...(isTouch && { ...touchStrings, ...locale.of("touch") }),
  };
  const all = withOwnStrings(usual, strings, messagesIn(snapshot?.messages, locale.code));
  return {
    ...all,
    refused(code, english, note) {
      const message = note ? textOf(all, note) : english;
      return strings?.refused?.(code, message) || (note ? message : usual.refused(code, message));
    },
  };
}
