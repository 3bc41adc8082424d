import { pictures, registerPicture } from "../elements/game/pictures";

const builtIn: Record<string, Parameters<typeof registerPicture>[1]> = {
  wheel: async () => (await import("./wheel/picture")).wheelPicture,
  hangman: async () => (await import("./hangman")).hangmanPicture,
  race: { report: async (game, strings) => (await import("./race")).reportOf(game, strings) },
};

/** Registers the built-in pictures, but keeps any that the page has already registered under those names. */
export function registerBuiltInPictures(): void {
  for (const [name, picture] of Object.entries(builtIn))
    if (!pictures.has(name)) registerPicture(name, picture);
}
