// JSX types for the elements. `import type {} from "word-peril-lit/react"` brings them in.
import type { HTMLAttributes, Key, Ref } from "react";
import type { GameView } from "word-peril-core";
import type { GameView as CannonView } from "word-peril-core/cannon";
import type { GameView as WordguessView } from "word-peril-core/wordguess";
import type { WordPerilCannon } from "./cannon";
import type { WordPerilGame } from "./game";
import type { WordPerilPlayer } from "./player";
import type { GameEvents } from "./stage/events";
import type { WordPerilWordguess } from "./wordguess";

type Props<Element, Own extends keyof Element, Events, Attributes extends string> = HTMLAttributes<Element> &
  Partial<Pick<Element, Own | (keyof Element & ("theme" | "storage" | "storageKey" | "strings"))>> & {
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
        | "variant"
        | "computer"
        | "server"
        | "playerSrc",
        GameEvents<GameView>,
        "audience-src" | "player-src"
      >;
      "word-peril-player": Props<WordPerilPlayer, "server" | "room" | "name", GameEvents<GameView>, never>;
      "word-peril-wordguess": Props<
        WordPerilWordguess,
        "minLen" | "maxLen" | "maxGuesses" | "numWords" | "wordList" | "seed" | "words" | "daily",
        GameEvents<WordguessView>,
        "min-len" | "max-len" | "max-guesses" | "num-words" | "word-list"
      >;
      "word-peril-cannon": Props<
        WordPerilCannon,
        "mode" | "level" | "seed" | "src" | "aimAssist" | "rules",
        GameEvents<CannonView> & { "word-peril-exit": CustomEvent<null> },
        "aim-assist"
      >;
    }
  }
}
