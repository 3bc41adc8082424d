import { Task } from "@lit/task";
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Variant } from "word-peril-core";
import {
  type Assignment,
  createHomework,
  type Homework,
  readAssignment,
  type ScormApi,
} from "word-peril-core/homework";
import { writeResult } from "word-peril-core/results";
import { DialogController } from "../../controllers/dialogs";
import { SessionController } from "../../controllers/session";
import { cluePictureStyles } from "../../stage/clue-picture";
import { notice } from "../../stage/controls";
import { reasonOf, serverAt, type Strings, stringsOf } from "../../stage/homework";
import { outcomeStyles } from "../../stage/outcome-styles";
import { StageElement } from "../../stage/stage-element";
import { basics, stageStyles } from "../../stage/theme";
import { allowSpeech } from "../../stage/voices";
import { namedVariants } from "../game/named-variants";
import { spinTime } from "../game/tunes";
import {
  cardScreen,
  gameBar,
  handInPanel,
  nameScreen,
  pupilScreen,
  sayCard,
  type Scene,
  styles,
} from "./screens";

/** Finds the SCORM API, which a platform puts on a parent frame of this window or of its opener. */
function findScorm(): ScormApi | undefined {
  const above = (frame?: Window): Window[] =>
    !frame ? [] : frame === frame.parent ? [frame] : [frame, ...above(frame.parent)];
  for (const frame of [...above(window), ...above(top?.opener ?? undefined)]) {
    try {
      const { API } = frame as { API?: Partial<ScormApi> };
      if (API?.LMSInitialize) return API as ScormApi;
    } catch {
      // Reading a frame from another origin throws, so try the next one.
    }
  }
  return undefined;
}

// A link up to this long is an assignment's id on the server. A longer one holds the assignment itself.
const longestId = 16;

/**
 * A pupil's homework: it asks for a name, teaches the words, plays the game and hands the result in. The assignment
 * comes from the page's address, unless `assignment` is set.
 *
 * @tag word-peril-homework
 * @csspart title - The assignment's title.
 * @csspart card - A card of Learn the words.
 * @csspart words - The words that the pupil has played.
 */
export class WordPerilHomework extends StageElement {
  static override styles: CSSResultGroup = [basics, stageStyles, cluePictureStyles, outcomeStyles, styles];

  static override properties: PropertyDeclarations = {
    assignment: { attribute: false },
    strings: { attribute: false },
  };

  /** As `createAssignment` makes it. */
  declare assignment?: Assignment;
  /** Replaces any of the text around the game. */
  declare strings?: Partial<Strings>;

  /** @internal */
  protected override isLightByDefault = true;
  #isCopied: boolean | undefined;

  readonly #found = new Task(this, {
    args: () => [this.assignment ?? this.link ?? this.packed, this.homeworkServer] as const,
    async task([given, address]) {
      if (given === undefined) return {};
      if (typeof given !== "string" || given.length > longestId || !address)
        return { assignment: await readAssignment(given) };
      const server = serverAt(address);
      return { server, assignment: await server.fetchAssignment(given) };
    },
  });

  readonly #sessions = new SessionController<Homework>(this, {
    inputs: () => (this.#found.value?.assignment && !this.#found.error ? [this.#found.value] : undefined),
    create: (options) =>
      createHomework({
        ...options,
        ...(this.#found.value as { assignment: Assignment }),
        scorm: findScorm(),
        spinTime,
        findVariant: (name, wishes) => namedVariants.get(name)?.load(wishes) as Promise<Variant> | undefined,
      }),
    changed: (now, before) => void (now.card?.index !== before.card?.index && sayCard(now)),
  });

  readonly #dialogs = new DialogController<"handIn">(this, () => (this.#isCopied = undefined));

  constructor() {
    super();
    this.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#dialogs.place && this.#dialogs.close(),
    );
  }

  /** The session that the element shows, once its assignment has loaded. */
  get session(): Homework | undefined {
    return this.#sessions.current;
  }

  #renderGame(scene: Scene): TemplateResult {
    const [game, lang] = [this.session!.getGame(), this.locale.code];
    const element = {
      peril: html`<word-peril-game data-focus lang=${lang} .session=${game}></word-peril-game>`,
      wordguess: html`<word-peril-wordguess data-focus lang=${lang} .session=${game}></word-peril-wordguess>`,
      cannon: html`<word-peril-cannon data-focus lang=${lang} .session=${game}></word-peril-cannon>`,
    }[scene.snapshot.game];
    return html`<div class="playing">${gameBar(scene)}${game && keyed(game, element)}</div>`;
  }

  protected override render(): TemplateResult {
    const [strings, { session }, { value, error }] = [stringsOf(this), this, this.#found];
    if (!session) {
      const text = error ? reasonOf(error, strings) : value ? strings.noHomework : strings.loading;
      return this.renderStage(
        strings.homework,
        "loading",
        html`<div class="screen"><p class="middle" role="status">${text}</p></div>`,
      );
    }
    const [snapshot, { classPage, language = "en" }] = [session.getSnapshot(), value!.assignment!];
    const scene: Scene = {
      snapshot,
      strings,
      send(command) {
        if (command.type === "signIn" || command.type === "play") allowSpeech(language);
        void session.send(command);
      },
      handIn: () => this.#dialogs.open("handIn"),
    };
    const { screen, result, storageProblem } = snapshot;
    const copied = {
      is: this.#isCopied,
      set: (isCopied: boolean) => ((this.#isCopied = isCopied), this.requestUpdate()),
    };
    return this.renderStage(strings.homework, this.#dialogs.place ?? screen, [
      screen === "game"
        ? this.#renderGame(scene)
        : html`<div class="screen" ?inert=${Boolean(this.#dialogs.place)}>
            ${{ name: nameScreen, card: cardScreen, pupil: pupilScreen }[screen](scene)}
            ${storageProblem ? notice(strings.storageProblem(storageProblem)) : nothing}
          </div>`,
      this.#dialogs.render(
        strings,
        (_, close) =>
          result &&
          handInPanel(scene, `${classPage ? `${classPage}#` : ""}${writeResult(result)}`, copied, close),
      ),
    ]);
  }
}
