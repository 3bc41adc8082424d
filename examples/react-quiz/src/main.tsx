import { createRoot } from "react-dom/client";
import { createSession } from "word-peril-core";
import { indexedDbStorage } from "word-peril-core/browser";
import { wheel } from "word-peril-core/variants";
import { Quiz } from "./quiz";

const treats = ["lemon drizzle cake", "jam tart", "warm scones", "ginger snaps", "apple crumble"];

const session = createSession({
  puzzleset: { title: "Bake Night", puzzles: treats.map((text) => ({ clue: "From the oven", text })) },
  players: ["Team Whisk", "Team Spoon"],
  variant: wheel({
    wedges: [500, 300, "lose-turn", 700, { label: "A cream tea", points: 1000 }, 400, "bankrupt", 600],
  }),
  spinTime: 2500,
  turnSeconds: 60,
  hostless: true,
  autoStart: true,
  rounds: 2,
  storage: indexedDbStorage,
  storageKey: "bake-night",
});

createRoot(document.querySelector("main")!).render(<Quiz session={session} />);
