import type { GameEvent, GameView as CannonView } from "word-peril-core/cannon";
import type { EventSummary, GameView as WordguessView } from "word-peril-core/wordguess";
import type { WordPerilBoard } from "./elements/board/element";
import type { WordPerilCannon } from "./elements/cannon/element";
import type { WordPerilGame } from "./elements/game/element";
import type { WordPerilLetters } from "./elements/letters/element";
import type { WordPerilPlayer } from "./elements/player/element";
import type { WordPerilScoreboard } from "./elements/scoreboard/element";
import type { WordPerilWordguess } from "./elements/wordguess/element";
import type { GameEvents, ShowEvents } from "./stage/events";
// JSX types for the elements. `import type {} from "word-peril-lit/react"` brings them in.
import type { HTMLAttributes, Key, Ref } from "react";

type Props<Element, Own extends keyof Element, Events, Attributes extends string> = HTMLAttributes<Element> &
  Partial<
    Pick<
      Element,
      Own | (keyof Element & ("theme" | "storage" | "storageKey" | "strings" | "session" | "locked"))
    >
  > & {
    [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
  } & { [Name in Attributes | "storage-key"]?: string | number | boolean } & {
    ref?: Ref<Element>;
    key?: Key;
    class?: string;
  };

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      "word-peril-game": Props<
        WordPerilGame,
        | "src"
        | "players"
        | "minutes"
        | "audience"
        | "audienceSrc"
        | "puzzleset"
        | "rules"
        | "hostless"
        | "rounds"
        | "daily"
        | "date"
        | "variant"
        | "computer"
        | "server"
        | "playerSrc",
        ShowEvents,
        "audience-src" | "player-src"
      >;
      "word-peril-player": Props<WordPerilPlayer, "server" | "room" | "name", ShowEvents, never>;
      "word-peril-board": Props<WordPerilBoard, "view" | "filling", object, never>;
      "word-peril-letters": Props<
        WordPerilLetters,
        "view" | "disabled",
        { "word-peril-letter": CustomEvent<string> },
        never
      >;
      "word-peril-scoreboard": Props<WordPerilScoreboard, "view", object, never>;
      "word-peril-wordguess": Props<
        WordPerilWordguess,
        | "minLen"
        | "maxLen"
        | "maxGuesses"
        | "numWords"
        | "wordList"
        | "seed"
        | "words"
        | "daily"
        | "hard"
        | "noFirstLetter"
        | "date",
        GameEvents<WordguessView, EventSummary>,
        "min-len" | "max-len" | "max-guesses" | "num-words" | "word-list"
      >;
      "word-peril-cannon": Props<
        WordPerilCannon,
        "mode" | "level" | "seed" | "src" | "aimAssist" | "rules",
        GameEvents<CannonView, GameEvent> & { "word-peril-exit": CustomEvent<null> },
        "aim-assist"
      >;
    }
  }
}
