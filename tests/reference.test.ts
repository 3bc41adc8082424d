import { expect, test } from "vitest";
import { customElements } from "./support/packages.js";

const code = (text) => (text ? `\`${text.replaceAll("|", "\\|")}\`` : "");
const table = (heads, rows) =>
  rows.length === 0
    ? ""
    : `\n${[heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`;

function tables({ members, attributes = [], events = [], cssParts = [], cssProperties = [] }, isWanted) {
  const described = (items) =>
    items.filter(isWanted).map(({ name, description }) => [code(name), description]);
  const properties = members
    .filter(isWanted)
    .map(({ kind, name, type, readonly, description }) => [
      code(kind === "method" ? `${name}()` : name) + (readonly ? " (read-only)" : ""),
      code(attributes.find(({ fieldName }) => fieldName === name)?.name),
      code(type?.text.replace(" | undefined", "")),
      description,
    ]);
  return (
    table(["Property", "Attribute", "Type", "Meaning"], properties) +
    table(["Event", "When"], described(events)) +
    table(["Part", "Is"], described(cssParts)) +
    table(["CSS property", "Sets"], described(cssProperties))
  );
}

test("the element reference is the one that the manifest generates", async () => {
  const elements = customElements();
  const sections = elements
    .toSorted((a, b) => (b.tagName === "word-peril-game") - (a.tagName === "word-peril-game"))
    .map(
      (element) =>
        `\n## \`<${element.tagName}>\`\n\n${element.description}\n${tables(element, ({ inheritedFrom }) => !inheritedFrom)}`,
    );
  const sharedBy = (tag) =>
    tables(
      elements.find(({ tagName }) => tagName === tag),
      ({ inheritedFrom }) => inheritedFrom,
    );
  const shared = `## The games and the phone\n${sharedBy("word-peril-game")}\n## The board, the letters and the scoreboard\n${sharedBy("word-peril-board")}`;
  const reference = `# Element reference\n\nGenerated from \`custom-elements.json\` by \`npx vitest run reference --update\`. Every attribute is optional, and every event bubbles and is composed.\n\n${shared}${sections.join("")}`;
  expect(reference).not.toContain("|  |\n");
  await expect(reference).toMatchFileSnapshot("../docs/elements.md");
});
