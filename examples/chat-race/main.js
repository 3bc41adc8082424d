import { playInChat } from "./game.js";
import { mockChat } from "./mock-chat.js";

const answers = ["paper plane", "water slide", "light house"];
const puzzleset = { title: "Chat", puzzles: answers.map((text) => ({ clue: "Thing", text })) };
await playInChat(mockChat({ viewers: 200, answers, print: console.log }), { puzzleset });
