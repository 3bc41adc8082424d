// Writes `word-peril-lit/react` from the element manifest, so that no property, attribute or event is missing from JSX.
import { readFileSync, writeFileSync } from "node:fs";

const { modules } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
const union = (items = []) => items.map(({ name }) => JSON.stringify(name)).join(" | ") || "never";
const elements = modules.flatMap(({ path, declarations }) =>
  declarations.map(({ name, tagName, members, attributes = [], events }) => {
    const properties = members.filter(({ kind, readonly }) => kind === "field" && !readonly);
    const dashed = attributes.filter((attribute) => attribute.name.includes("-"));
    const element = `import("${path.replace("dist", ".")}").${name}`;
    return `      "${tagName}": Props<${element}, ${union(properties)}, ${union(dashed)}, ${union(events)}>;`;
  }),
);

writeFileSync("dist/react.js", "export {};\n");
writeFileSync(
  "dist/react.d.ts",
  `// JSX types for the elements. \`import type {} from "word-peril-lit/react"\` brings them in.
import type { HTMLAttributes, Key, Ref } from "react";

type EventsOf<Element> = HTMLElementEventMap & (Element extends { eventTypes?: infer Events } ? Events : unknown);

type Props<Element, Own extends keyof Element, Attributes extends string, Events extends string> =
  Omit<HTMLAttributes<Element>, Own> &
  Partial<Pick<Element, Own>> &
  { [Name in Attributes]?: string | number | boolean } &
  { [Type in Events as \`on\${Type}\`]?: (event: Type extends keyof EventsOf<Element> ? EventsOf<Element>[Type] : CustomEvent) => void } &
  { ref?: Ref<Element>; key?: Key; class?: string };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
${elements.join("\n")}
    }
  }
}

export {};
`,
);
