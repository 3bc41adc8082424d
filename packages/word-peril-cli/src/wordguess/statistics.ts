import type { GameStorage } from "word-peril-core";
import type { Statistics } from "word-peril-core/wordguess";
import { paint } from "./paint";

export async function dataFolder(): Promise<string> {
  return (await import("env-paths")).default("wordguess", { suffix: "" }).data;
}

async function openFiles(): Promise<Required<GameStorage>> {
  return (await import("../file-storage")).createFileStorage(await dataFolder());
}

/** The user's data folder. Its libraries are loaded on first use, which is after the first prompt. */
export const userStorage: GameStorage = {
  getItem: async (key) => (await openFiles()).getItem(key),
  setItem: async (key, value) => (await openFiles()).setItem(key, value),
  removeItem: async (key) => (await openFiles()).removeItem(key),
  updateItem: async (key, change) => (await openFiles()).updateItem(key, change),
};

const longestBar = 30;

export function statisticsReport({
  games,
  words,
  wins,
  bestScore,
  streak,
  bestStreak,
  tries,
}: Statistics): string {
  const totals = [
    `Games: ${games}`,
    `Words: ${words}`,
    `Wins: ${wins}${words > 0 ? ` (${Math.round((100 * wins) / words)}%)` : ""}`,
    `Best score: ${bestScore}`,
    `Streak: ${streak} (best ${bestStreak})`,
  ];
  const counts = Array.from(
    { length: Math.max(0, ...Object.keys(tries).map(Number)) },
    (_, index) => tries[index + 1] ?? 0,
  );
  const most = Math.max(1, ...counts);
  const bars = counts.map(
    (count, index) =>
      `${String(index + 1).padStart(3)} | ${count > 0 ? `${paint("exact", "#".repeat(Math.ceil((longestBar * count) / most)))} ` : ""}${count}`,
  );
  return `${[...totals, ...(bars.length > 0 ? ["", "Words solved on each try:", ...bars] : [])].join("\n")}\n`;
}
