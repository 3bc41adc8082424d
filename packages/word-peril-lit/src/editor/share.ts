import { html, nothing, type TemplateResult } from "lit";
import { type Handout, packList } from "word-peril-core";
import { type GameName, type ListEditor, writeLink } from "word-peril-core/editor";
import type { EditorStrings } from "../locales/en";
import { isLocalhost, linkTo, pageIn } from "../stage/addresses";
import { type Button, panel, segments, textToCopy } from "../stage/controls";
import { copyText, saveFile } from "../stage/output";
import { qrCode } from "../stage/qr-code";
import type { StageElement } from "../stage/stage-element";
import { embedCode } from "./embed-code";
import type { HomeworkPanel } from "./homework-panel";
import type { EditorUser } from "./user";

export const gameNames: [GameName, string][] = [
  ["peril", "Word Peril"],
  ["wordguess", "Wordguess"],
  ["cannon", "Word Cannon"],
];
const tags = { peril: "word-peril-game", wordguess: "word-peril-wordguess", cannon: "word-peril-cannon" };

type Audience = "forPlayers" | "forHost" | "forPupils";

/** Asks which game and for whom, and offers the ways to hand the list out that can work from this page. */
export class SharePanel {
  #audience: Audience = "forPlayers";
  #homework: HomeworkPanel | undefined;
  #handout: Handout | undefined;
  #link: string | undefined;
  #problem: string | undefined;
  #shown: unknown;
  #attempts = 0;

  constructor(
    private readonly host: StageElement,
    private readonly editor: ListEditor,
    private readonly user: () => EditorUser,
    private readonly strings: () => EditorStrings,
    private game: GameName,
  ) {
    if (game === "peril" && editor.getSnapshot().list.show && !user().settings("").hostless)
      this.#audience = "forHost";
    void this.#prepare();
  }

  /** The page that a link leads to. Nobody else could open one on this disk, or inside a frame. */
  get #page(): string | undefined {
    const { pagesSrc } = this.host;
    const page =
      this.game === this.user().game && window.top === window
        ? location.href.split("#")[0]
        : pagesSrc && pageIn(pagesSrc, this.game);
    return page?.startsWith("http") ? page : undefined;
  }

  async #prepare(): Promise<void> {
    const attempt = ++this.#attempts;
    const [{ game, editor }, { list, preview, rows, title, detected }, { code }] = [
      this,
      this.editor.getSnapshot(),
      this.host.locale,
    ];
    const own = game === this.user().game ? this.user().settings(list.id) : {};
    this.#homework = this.#handout = this.#link = this.#problem = this.#shown = undefined;
    this.host.requestUpdate();
    if (editor.getSnapshot().game !== game) {
      await editor.send({ type: "previewFor", game });
      return this.#prepare();
    }
    if (preview.rows.length === 0)
      return void (this.#problem =
        preview.diagnostics[0] && this.strings().diagnostic(preview.diagnostics[0]));
    if (this.#audience === "forPupils") {
      const given = {
        title: list.name || title || this.strings().myList,
        game,
        items: rows,
        language: detected?.language,
        settings: own,
        teaches: true,
      };
      const code = await import("./homework-panel").catch(
        () => void (this.#problem = this.strings().cannotLoad),
      );
      if (attempt === this.#attempts) this.#homework = code && new code.HomeworkPanel(this.host, given);
      return this.host.requestUpdate();
    }
    // A host's clock and number of rounds are not meant for somebody who plays alone.
    const pace = own.hostless === false &&
      this.#audience !== "forHost" && { minutes: undefined, rounds: own.rounds || undefined };
    const given = editor.handout(
      { ...own, ...pace, ...(game === "peril" && { hostless: this.#audience !== "forHost" }) },
      game,
    );
    const name = given.name || String(list.show?.eventTitle || this.strings().myList);
    const handout = { ...given, name };
    const [page, data] = [this.#page, await writeLink(handout)];
    if (attempt !== this.#attempts) return;
    // The buttons come together, or a late link would move the others under the pointer.
    this.#handout = handout;
    this.#link = page && data && linkTo(page, code, tags[game], data);
    if (page && !data) this.#problem = this.strings().linkTooLong;
    this.host.requestUpdate();
  }

  async #copy(text: string, help: string, more?: unknown): Promise<void> {
    const strings = this.strings();
    const isCopied = await copyText(text);
    this.#shown = html`<p role="status">${isCopied ? strings.copied : strings.copyByHand} ${help}</p>
      ${textToCopy(text, strings.share)}${more}`;
    this.host.requestUpdate();
  }

  async #pack(handout: Handout): Promise<void> {
    const { packSrc, ownPage, locale } = this.host;
    try {
      const page = ownPage ?? (await (await fetch(pageIn(packSrc!, this.game))).text());
      saveFile(
        `${handout.name}.html`,
        packList(page, { ...handout, settings: { ...handout.settings, language: locale.code } }),
      );
    } catch {
      this.#problem = this.strings().cannotLoad;
      this.host.requestUpdate();
    }
  }

  render(close: Button): TemplateResult {
    const [strings, { game, host }, user, handout, link] = [
      this.strings(),
      this,
      this.user(),
      this.#handout,
      this.#link,
    ];
    const { preview } = this.editor.getSnapshot();
    const isOwn = game === user.game;
    const way = (
      name: "copyLink" | "savePacked" | "copyEmbed",
      works: unknown,
      press: () => unknown,
    ): Button[] => (handout && works ? [{ name, label: strings[name], press }] : []);
    const ways = [
      ...way("copyLink", link, () =>
        this.#copy(
          link!,
          isLocalhost(link!) ? strings.linkOnlyHere : strings.linkHelp,
          isLocalhost(link!) ? nothing : qrCode(link!, strings.qrCode),
        ),
      ),
      ...way("savePacked", host.ownPage ? isOwn : host.packSrc, () => this.#pack(handout!)),
      ...way("copyEmbed", isOwn && user.daily && this.#audience !== "forHost", () =>
        this.#copy(embedCode(host.localName, user.daily!.attributes, handout!), strings.embedHelp),
      ),
    ];
    const problem =
      this.#problem ?? (handout && !this.#page && ways.length === 0 ? strings.cannotShare : undefined);
    const audiences: Audience[] = [
      "forPlayers",
      ...(game === "peril" ? (["forHost"] as const) : []),
      ...((host.pagesSrc ?? host.packSrc) ? (["forPupils"] as const) : []),
    ];
    const choose = (game: GameName, audience: Audience): void => {
      [this.game, this.#audience] = [
        game,
        audience === "forHost" && game !== "peril" ? "forPlayers" : audience,
      ];
      void this.#prepare();
    };
    const options = audiences.map((each): [Audience, string] => [each, strings[each]]);
    return panel(
      strings.share,
      html`${segments(strings.game, game, gameNames, (chosen) => choose(chosen, this.#audience))}
        ${options.length > 1 ? segments(strings.sharedWith, this.#audience, options, (chosen) => choose(game, chosen)) : nothing}
        ${preview.leftOut > 0 ? html`<p>${strings.listSize(preview.rows.length)}, ${strings.leftOut(preview.leftOut)}</p>` : nothing}
        <p class="problem" role="status">${problem}</p>
        ${this.#homework?.render() ?? this.#shown}`,
      [...(this.#homework?.buttons() ?? ways), close],
    );
  }
}
