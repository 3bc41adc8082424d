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
// The front page's own text is English in any case.
const speaker = document.body.matches(".home")
  ? document.createElement("div")
  : document.querySelector("main, body");
speaker.lang = chosen;

const menu = document.createElement("select");
menu.ariaLabel = "Interface";
menu.append(...Object.entries(names).map(([code, name]) => new Option(name, code, false, code === chosen)));
menu.addEventListener("change", () => {
  remembered((speaker.lang = menu.value));
  speaker.querySelector("[autofocus]")?.focus();
});
document.querySelector("nav")?.append(menu);
