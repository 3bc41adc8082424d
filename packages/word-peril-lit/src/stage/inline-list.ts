import type { ListFile } from "word-peril-core";

// "</script" and "<!--" would break a script element, so an inline list has a backslash after the "<".
const escaped = /<\\(?=\\*(?:\/script|!--))/gi;
const unsafe = /<(?=\\*(?:\/script|!--))/gi;

/** The list that is written inside an element's tag, without the page's indentation. */
export function inlineList(element: Element): ListFile | undefined {
  const script = element.querySelector<HTMLElement>(':scope > script[type="text/plain"]');
  if (!script) return undefined;
  const written = script.textContent.replace(/^\s*\n/, "");
  const [indentation] = /^[ \t]*/.exec(written)!;
  const text = written.replace(new RegExp(`^${indentation}`, "gm"), "").replace(escaped, "<");
  const { name = "" } = script.dataset;
  return { name: name && `${name}.txt`, bytes: new TextEncoder().encode(text) };
}

export const asInlineList = (text: string): string => text.replace(unsafe, "<\\");
