import "word-peril-lit/cannon";

const game = document.querySelector("word-peril-cannon");
game.addEventListener("word-peril-exit", () => location.assign("./"));

// A link such as cannon.html?src=spelling.txt&level=2 hands out a ready game.
for (const [name, value] of new URLSearchParams(location.search)) {
  if (["src", "mode", "level", "seed", "aim-assist"].includes(name)) game.setAttribute(name, value);
}
