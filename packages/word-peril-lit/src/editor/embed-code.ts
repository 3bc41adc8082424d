import type { Handout } from "word-peril-core";
import { asInlineList } from "../stage/inline-list";

const quoted = (value: unknown): string =>
  `"${String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

/** A daily game of a list, to paste into any page. Its height is given, so that the page does not jump when the script comes. */
export function embedCode(tag: string, attributes: Record<string, unknown>, { name, text }: Handout): string {
  const own = document.querySelector<HTMLScriptElement>(`script[src*="${tag}.js"]`);
  const written = Object.entries<unknown>({ ...attributes, style: "display: block; height: 600px" }).flatMap(
    ([key, value]) => (value === true ? key : value ? `${key}=${quoted(value)}` : []),
  );
  return [
    `<script type="module" src=${quoted(own?.src ?? `/vendor/word-peril/${tag}.js`)}></script>`,
    `<${tag} ${written.join(" ")}>`,
    `<script type="text/plain"${name ? ` data-name=${quoted(name)}` : ""}>`,
    `${asInlineList(text)}</script>`,
    `</${tag}>`,
  ].join("\n");
}
