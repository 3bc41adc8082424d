import type { Messages, SessionSnapshot } from "word-peril-core";
import type { LocaleController } from "../../controllers/locale";
import { Inputs } from "../../controllers/inputs";
import {
  partStrings,
  type PerilStrings,
  perilStrings,
  type RoomNotices,
  roomNotices,
  sharedStrings,
  touchStrings,
} from "../../locales/en";
import { messagesIn, textOf, withOwnStrings } from "../../locales/own-strings";

type Strings = PerilStrings & RoomNotices;

interface Speaker {
  locale: LocaleController;
  strings?: Partial<Strings>;
}

function joinStrings(
  { locale, strings }: Speaker,
  messages: Messages | undefined,
  isTouch: boolean,
  more: object | undefined,
): Strings {
  const usual = {
    ...more,
    ...sharedStrings,
    ...partStrings,
    ...perilStrings,
    ...roomNotices,
    ...locale.of("peril"),
    ...locale.of("player"),
    ...(isTouch && { ...touchStrings, ...locale.of("touch") }),
  };
  const all = withOwnStrings(usual, strings, messagesIn(messages, locale.code));
  return {
    ...all,
    refused(code, english, note) {
      const message = note ? textOf(all, note) : english;
      return strings?.refused?.(code, message) || (note ? message : usual.refused(code, message));
    },
  };
}

// Joining several hundred strings takes as long as a move, and each key asks for them more than once.
const joined = new WeakMap<Speaker, { inputs: Inputs; strings?: Strings }>();

/** Word Peril's strings in the element's language, with the page's overrides and the variant's messages. `more` is further English that the element needs. */
export function perilText<More extends object = object>(
  speaker: Speaker,
  snapshot: SessionSnapshot | undefined,
  isTouch: boolean,
  more?: More,
): Strings & More {
  const [{ locale, strings }, messages] = [speaker, snapshot?.messages];
  const last = joined.get(speaker) ?? { inputs: new Inputs() };
  const own = Object.entries(strings ?? {}).flat();
  if (last.inputs.changedTo(locale.code, locale.text, messages, isTouch, more, ...own))
    joined.set(speaker, Object.assign(last, { strings: joinStrings(speaker, messages, isTouch, more) }));
  return last.strings as Strings & More;
}
