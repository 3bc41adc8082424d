import { loadPuzzleset } from "word-peril-core";
import "word-peril-lit";

const bakery = document.querySelector("#bakery");
bakery.strings = { name: "Bake Night", goOn: "Ready, steady" };
bakery.rules = { vowelPoints: 10 };
bakery.puzzleset = loadPuzzleset({
  "From the oven": {
    treat: ["lemon drizzle cake", "jam tart", "warm scones"],
    tool: ["balloon whisk", "oven gloves"],
  },
}).puzzleset;

document.querySelector("#light").addEventListener("word-peril-change", ({ detail: view }) => {
  document.querySelector("output").textContent = view.last?.type ?? "a new game";
});
