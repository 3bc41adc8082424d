/** Stands in for a stream's chat. Its viewers join, and now and then try an answer that fits the board. */
export function mockChat({ viewers, answers, print, random = Math.random }) {
  const names = Array.from({ length: viewers }, (_, index) => `viewer${index + 1}`);
  let hear;
  return {
    onMessage(listener) {
      hear = listener;
      for (const name of names) hear(name, "!join");
    },
    say(line) {
      print(line);
      const board = line.split(": ")[1];
      if (!board) return;
      const fitting = answers.filter((answer) =>
        new RegExp(`^${board.replaceAll("_", ".")}$`, "i").test(answer),
      );
      for (const name of names.filter(() => random() < 0.15))
        queueMicrotask(() =>
          hear(name, random() < 0.5 ? "no idea" : fitting[Math.floor(random() * fitting.length)]),
        );
    },
  };
}
