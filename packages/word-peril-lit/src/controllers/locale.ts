import { Task } from "@lit/task";
import type { ReactiveController, ReactiveElement } from "lit";
import type { Locale } from "../locales/locale";

function nearestLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? nearestLanguage(host) : "");
}

export const locales = new Map<string, () => Promise<{ default: Locale }>>([
  ["de", () => import("../locales/de")],
  ["es", () => import("../locales/es")],
  ["fr", () => import("../locales/fr")],
  ["id", () => import("../locales/id")],
  ["pt", () => import("../locales/pt")],
]);

/** Fetches the text of the nearest `lang`. A language with no translation gets English. */
export class LocaleController implements ReactiveController {
  readonly #task;
  readonly #observer = new MutationObserver(() => this.host.requestUpdate());

  constructor(
    private readonly host: ReactiveElement,
    private readonly preferred?: () => string | undefined,
  ) {
    host.addController(this);
    this.#task = new Task(host, {
      args: () => [this.code],
      task: async ([code]) =>
        (
          await locales
            .get(code)?.()
            .catch(() => undefined)
        )?.default,
    });
  }

  get code(): string {
    return (this.preferred?.() ?? nearestLanguage(this.host)).toLowerCase().split(/[-_]/)[0] || "en";
  }

  /** Resolves once the text has come, or has failed to. */
  get loaded(): Promise<unknown> {
    return this.#task.taskComplete;
  }

  /** Undefined for English, and until the text has come. */
  get text(): Locale | undefined {
    return this.#task.value;
  }

  /** The translated strings for one part of the interface. */
  of(part: keyof Locale): object {
    const locale = this.text;
    return { ...(part !== "touch" && locale?.shared), ...locale?.[part] };
  }

  hostConnected(): void {
    for (const root of [document, this.host.getRootNode()])
      this.#observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
