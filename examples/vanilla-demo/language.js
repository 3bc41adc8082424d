import { translate } from "./texts.js";

// The demo's language menu. The games follow the page's `lang`.
const names = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  id: "Bahasa Indonesia",
};
const key = "word-peril:demo-language";

function remembered(code) {
  try {
    if (code) localStorage.setItem(key, code);
    return localStorage.getItem(key);
  } catch {
    return code;
  }
}

const wanted = remembered() ?? navigator.language.split("-")[0];
const chosen = Object.hasOwn(names, wanted) ? wanted : "en";
const menu = document.createElement("select");
menu.ariaLabel = "Interface";
menu.append(...Object.entries(names).map(([code, name]) => new Option(name, code, false, code === chosen)));
document.querySelector("nav")?.append(menu);

const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
const english = new Map();
while (walker.nextNode())
  if (!walker.currentNode.parentElement.matches("script, style, option"))
    english.set(walker.currentNode, walker.currentNode.nodeValue);
for (const labelled of document.querySelectorAll("[aria-label]"))
  english.set(labelled.getAttributeNode("aria-label"), labelled.ariaLabel);

function speak(language) {
  document.documentElement.lang = language;
  for (const [node, text] of english)
    node.nodeValue = text.replace(/\w(?:.*[\w.])?/s, (words) =>
      translate(words.replace(/\s+/g, " "), language),
    );
}

speak(chosen);
menu.addEventListener("change", () => {
  speak(remembered(menu.value));
  document.querySelector("[autofocus]")?.focus();
});

for (const type of ["word-peril-change", "word-peril-end"])
  addEventListener(type, ({ target, detail }) =>
    document.body.classList.toggle(
      "playing",
      detail.phase !== "over" && !target.matches("word-peril-wordguess, word-peril-homework"),
    ),
  );
