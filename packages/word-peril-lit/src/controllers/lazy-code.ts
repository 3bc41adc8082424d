import { initialState, Task } from "@lit/task";
import type { CSSResult, ReactiveElement } from "lit";

/** Adds a lazy module's styles to an element's own. */
export function adoptStyles<Module extends { styles: CSSResult }>(
  { shadowRoot }: ReactiveElement,
  module: Module,
): Module {
  shadowRoot!.adoptedStyleSheets = [
    ...new Set([...shadowRoot!.adoptedStyleSheets, module.styles.styleSheet!]),
  ];
  return module;
}

/** Code that is fetched when it is first wanted. */
export function lazyCode<Module extends { styles: CSSResult }>(
  host: ReactiveElement,
  isWanted: () => boolean,
  fetch: () => Promise<Module>,
): Task<[boolean], Module> {
  return new Task(host, {
    args: (): [boolean] => [isWanted()],
    task: async ([isWanted]) => (isWanted ? adoptStyles(host, await fetch()) : initialState),
  });
}
