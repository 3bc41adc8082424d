import { html, nothing, type TemplateResult } from "lit";
import {
  type Assignment,
  createAssignment,
  packHomework,
  packScorm,
  type ServerKey,
  writeAssignment,
} from "word-peril-core/homework";
import { isLocalhost, linkTo, pageIn, serverAddress } from "../stage/addresses";
import { type Button, textToCopy } from "../stage/controls";
import { checkbox, field } from "../stage/fields";
import { addToClass, reasonOf, serverAt, type Strings, stringsOf } from "../stage/homework";
import { copyText, saveFile } from "../stage/output";
import { qrCode } from "../stage/qr-code";
import type { StageElement } from "../stage/stage-element";

const tag = "word-peril-homework";

/** The two links of homework that is on a server. */
export function serverLinks(
  { pagesSrc = "./", locale }: StageElement,
  { id, key }: ServerKey,
): [pupils: string, teachers: string] {
  return [
    linkTo(pageIn(pagesSrc, "homework"), locale.code, tag, id),
    `${pageIn(pagesSrc, "class")}#homework=${id}&key=${key}`,
  ];
}

export function linksPanel([pupils, teachers]: [string, string?], strings: Strings): TemplateResult {
  return html`<p>${strings.pupilsLink}</p>
    ${textToCopy(pupils, strings.pupilsLink)}
    ${
      teachers &&
      html`<p>${strings.privateLink}</p>
        ${textToCopy(teachers, strings.privateLink)}`
    }
    ${isLocalhost(pupils) ? html`<p class="problem">${strings.onlyHere}</p>` : qrCode(pupils, strings.pupilsLink)}`;
}

/** Makes an assignment, and offers the ways to hand it out that can work from this page. */
export class HomeworkPanel {
  #assignment: Assignment | undefined;
  /** The assignment encoded for a link. Null if it is too long. */
  #data: string | null | undefined;
  #onServer: ServerKey | undefined;
  #links: [string, string?] | undefined;
  #message: string | undefined;
  #problem: string | undefined;
  #isWorking = false;

  /** `onSet` is called after the assignment has been added to the class record. */
  constructor(
    private readonly host: StageElement,
    private given: Parameters<typeof createAssignment>[0],
    private readonly onSet?: () => void,
  ) {
    void this.#change({});
  }

  /** The address of the pages, if it is HTTP. Pupils could not open a link to a local file. */
  get #pages(): string | undefined {
    const { pagesSrc } = this.host;
    return pagesSrc && serverAddress(pagesSrc).protocol.startsWith("http") ? pagesSrc : undefined;
  }

  async #change(change: Partial<Assignment>): Promise<void> {
    const [given, pages] = [(this.given = { ...this.given, ...change }), this.#pages];
    this.#assignment = this.#data = this.#onServer = this.#links = this.#message = this.#problem = undefined;
    try {
      const settings = { ...given.settings, language: this.host.locale.code };
      this.#assignment = createAssignment({ ...given, settings, classPage: pages && pageIn(pages, "class") });
      const data = await writeAssignment(this.#assignment);
      if (given === this.given) this.#data = data ?? null;
    } catch (error) {
      this.#problem = reasonOf(error, stringsOf(this.host));
    }
    this.host.requestUpdate();
  }

  async #showLinks(links: [string, string?]): Promise<void> {
    this.#links = links;
    this.#message = stringsOf(this.host)[(await copyText(links[0])) ? "copied" : "copyByHand"];
  }

  async #emptyPage(): Promise<string> {
    return (await fetch(pageIn(this.host.packSrc!, "homework"))).text();
  }

  /** Hands the assignment out and adds it to the class record, which needs it to reuse its pictures. */
  async #handOut(way: (assignment: Assignment) => Promise<ServerKey | void>): Promise<void> {
    const [{ host }, assignment] = [this, this.#assignment!];
    [this.#isWorking, this.#problem] = [true, undefined];
    try {
      const { id = assignment.id, key } = (await way(assignment)) ?? {};
      const server = key && serverAddress(host.homeworkServer!).href;
      const problem = await addToClass(host, {
        type: "addAssignment",
        assignment: { ...assignment, id },
        server,
        key,
      });
      this.#problem = problem && stringsOf(host).storageProblem(problem);
      this.onSet?.();
    } catch (error) {
      this.#problem = reasonOf(error, stringsOf(host));
    }
    this.#isWorking = false;
    host.requestUpdate();
  }

  buttons(): Button[] {
    const [{ host }, strings, pages, data] = [this, stringsOf(this.host), this.#pages, this.#data];
    const way = (
      name: "collect" | "copyHomeworkLink" | "saveHomework" | "saveScorm",
      works: unknown,
      work: (assignment: Assignment) => Promise<ServerKey | void>,
    ): Button[] =>
      works
        ? [
            {
              name,
              label: strings[name],
              disabled: !this.#assignment?.title,
              press: () => void (this.#isWorking || this.#handOut(work)),
            },
          ]
        : [];
    const collect = async (assignment: Assignment): Promise<ServerKey> => {
      const key = (this.#onServer ??= await serverAt(host.homeworkServer!).add(assignment));
      return this.#showLinks(serverLinks(host, key)).then(() => key);
    };
    // Once it is on the server, offer only that link: other ways would not send results to the server.
    if (this.#onServer) return way("copyHomeworkLink", true, collect);
    return [
      ...way("collect", pages && host.homeworkServer, collect),
      ...way("copyHomeworkLink", pages && data !== null, async (assignment) =>
        this.#showLinks([
          linkTo(
            pageIn(pages!, "homework"),
            host.locale.code,
            tag,
            data ?? (await writeAssignment(assignment))!,
          ),
        ]),
      ),
      ...way("saveHomework", host.packSrc, async (assignment) =>
        saveFile(`${assignment.title}.html`, packHomework(await this.#emptyPage(), assignment)),
      ),
      ...way("saveScorm", host.packSrc, async (assignment) =>
        saveFile(`${assignment.title}.zip`, packScorm(await this.#emptyPage(), assignment)),
      ),
    ];
  }

  render(): TemplateResult {
    const [strings, pages, { title, items, teaches = false }] = [
      stringsOf(this.host),
      this.#pages,
      this.given,
    ];
    const count = this.#assignment?.items.length;
    const retitle = ({ target }: Event): unknown =>
      this.#change({ title: (target as HTMLInputElement).value });
    return html`<div class="fields">
        ${field(strings.homeworkTitle, html`<input part="input" maxlength="100" .value=${title} @input=${retitle} />`)}
        ${field(
          strings.beginsWithLearning,
          checkbox(teaches, (teaches) => void this.#change({ teaches })),
        )}
      </div>
      <p role="status">
        ${count && strings.homeworkSize(count)}
        ${count && count < items.length ? `(${strings.leftOut(items.length - count)})` : nothing}
        ${pages && this.#data === null && !this.#links ? strings.tooLongForLink : nothing}
        ${pages && !this.onSet ? html`<a href=${pageIn(pages, "class")} target="_blank" style="color: inherit">${strings.classRecord}</a>` : nothing}
        <b>${this.#message}</b> <span class="problem">${this.#problem}</span>
      </p>
      ${this.#links && linksPanel(this.#links, strings)}`;
  }
}
