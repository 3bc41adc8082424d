// A page with all three elements, as the release let it be written. `window.done` rejects if one has changed.
import type { Diagnostic, GameView } from "word-peril-core";
import { indexedDbStorage, WordPerilGame } from "word-peril-lit";
import { WordPerilCannon } from "word-peril-lit/cannon";
import { WordPerilWordguess } from "word-peril-lit/wordguess";
import * as strings from "./strings.js";

const heard = new Map<string, unknown>();
for (const type of ["change", "end", "error", "exit"])
  document.addEventListener(`word-peril-${type}`, (event) =>
    heard.set(`${(event.target as Element).localName} ${type}`, (event as CustomEvent).detail),
  );

async function until(what: string, isSo: () => unknown): Promise<void> {
  for (let tries = 0; !isSo(); tries++) {
    if (tries > 500) throw new Error(`It never came to pass that ${what}.`);
    await new Promise((later) => setTimeout(later, 20));
  }
}

function add(markup: string): Element {
  document.body.insertAdjacentHTML("beforeend", markup);
  return document.body.lastElementChild!;
}

const part = (element: Element, name: string): HTMLElement | null =>
  element.shadowRoot!.querySelector(`[part~="${name}"]`);
const shows = (element: Element, text: string): Promise<void> =>
  until(`${element.localName} shows ${text}`, () => element.shadowRoot!.textContent!.includes(text));
const hasParts = async (element: Element, names: string): Promise<void> => {
  for (const name of names.split(" ")) await until(`there is a part ${name}`, () => part(element, name));
};
const press = (element: Element, key: string): boolean =>
  element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
const file = (text: string): string => `data:text/plain,${encodeURIComponent(text)}`;

async function click(element: Element, label: string): Promise<void> {
  const find = (): HTMLElement | undefined =>
    [...element.shadowRoot!.querySelectorAll("button")].find((each) => each.textContent!.includes(label));
  await until(`there is a button ${label}`, find);
  find()!.click();
}

async function hostShow(): Promise<void> {
  const game =
    add(`<word-peril-game src="${file('{"Desk":{"thing":["pink eraser","1984"]}}')}" players="Ana, Ben"
    minutes="7" storage-key="show" theme="light" audience-src="projector.html"></word-peril-game>`);
  const audience = add('<word-peril-game audience storage-key="show"></word-peril-game>');
  if (!(game instanceof WordPerilGame)) throw new Error("The tag is not its class.");
  game.strings = strings.peril;
  game.rules = { consonantPoints: 7 };
  game.focus({ preventScroll: true });
  await shows(game, "<available 1 1>");
  await hasParts(game, "stage button primary-button title report prompt");
  press(game, "h");
  await hasParts(game, "panel");
  press(game, "Escape");
  const { send } = game.session!;
  await send({ type: "startGame" });
  await send({ type: "nextRound" });
  await shows(game, "<turn Ana>");
  press(game, "r");
  await shows(audience, "14");
  await hasParts(game, "board tile unused-tile hidden-tile shown-tile clue letters letter used-letter");
  await hasParts(game, "scoreboard player current-player name score clock input solve-bar");
  await send({ type: "endGame" });
  await hasParts(game, "winner leader-player");
  const detail = (type: string): GameView => heard.get(`word-peril-game ${type}`) as GameView;
  await until("the events hold the view", () => detail("change").players[0].score === 14 && detail("end"));
  await until("the attributes count", () => game.session!.getSnapshot().settings.minutes === 7 && game.view);
  await game.session!.saved();
  await game.updateComplete;

  const other = document.createElement("word-peril-game");
  Object.assign(other, {
    id: "other",
    storage: { getItem: () => Promise.reject(new Error("No.")), setItem() {}, removeItem() {} },
    puzzleset: { title: "Shed", puzzles: [{ clue: "Tool", text: "rake" }] },
    players: ["Cy"],
    minutes: 0,
    audience: false,
    audienceSrc: "projector.html",
    src: "unused.peril",
    storageKey: "other",
    theme: "dark",
  } satisfies Partial<WordPerilGame>);
  document.body.append(other);
  await shows(other, "Shed");
  await hasParts(other, "notice");
  await until("the error is told", () =>
    (heard.get("word-peril-game error") as Diagnostic[]).some(({ code }) => code === "storage-failed"),
  );
}

async function guessWord(): Promise<void> {
  const game = add(`<word-peril-wordguess min-len="4" max-len="4" max-guesses="3" num-words="1" seed="a"
    word-list="${file("kite\nopera")}" storage-key="guess" theme="light"></word-peril-wordguess>`);
  if (!(game instanceof WordPerilWordguess)) throw new Error("The tag is not its class.");
  game.strings = strings.wordguess;
  await shows(game, "<ask 1 3>");
  await hasParts(game, "stage board tile open-tile empty-tile keyboard key score prompt button");
  game.focus();
  for (const key of [..."kite", "Enter"]) press(game, key);
  await until("the game ends", () => game.view?.score === 80 && heard.has("word-peril-wordguess end"));
  await until("a change is told", () => heard.has("word-peril-wordguess change"));
  await click(game, "<statistics>");
  await hasParts(game, "panel chart");

  Object.assign(game, {
    words: ["zebra"],
    minLen: 5,
    maxLen: "5",
    maxGuesses: 2,
    numWords: 1,
    seed: 1,
    wordList: "english",
    storage: indexedDbStorage,
  } satisfies Partial<WordPerilWordguess>);
  await until("the words change", () => game.session?.getSnapshot().view.firstLetter === "z");
  game.numWords = "lots";
  await until("the error is told", () => heard.has("word-peril-wordguess error"));
}

async function fireCannon(): Promise<void> {
  const game = add(`<word-peril-cannon mode="own" level="2" seed="1" aim-assist src="${file("because")}"
    storage-key="cannon" theme="dark"></word-peril-cannon>`);
  if (!(game instanceof WordPerilCannon)) throw new Error("The tag is not its class.");
  game.strings = strings.cannon;
  game.rules = { lives: 1, fallTime: 1.5 };
  await hasParts(game, "stage high-score button");
  await click(game, "<play>");
  await until("the list falls", () => game.view?.words[0]?.label === "because");
  await hasParts(game, "field lives clock score input prompt");
  await until(
    "the game ends",
    () => heard.has("word-peril-cannon change") && heard.has("word-peril-cannon end"),
  );
  await click(game, "<exit>");
  await until("the exit is told", () => heard.has("word-peril-cannon exit"));
  Object.assign(game, {
    mode: "maths",
    level: 9,
    seed: 2,
    aimAssist: false,
    src: undefined,
  } satisfies Partial<WordPerilCannon>);
  await until("the error is told", () => heard.has("word-peril-cannon error"));
}

Object.assign(window, { done: hostShow().then(guessWord).then(fireCannon) });
