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

/** Word Peril's text in an element's language. */
export function perilText(locale: LocaleController, isTouch: boolean): PerilStrings & RoomStrings {
  return {
    ...sharedStrings,
    ...partStrings,
    ...perilStrings,
    ...roomStrings,
    ...locale.of("peril"),
    ...locale.of("player"),
    ...(isTouch && { ...touchStrings, ...locale.of("touch") }),
  };
}
