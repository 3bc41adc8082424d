// Reports a pupil's progress to a learning platform through SCORM 1.2.
import { isAnswered, outcomes } from "../results/result";
import { percentOf, type Progress } from "./progress";

/** The object that a platform offers as `API`. */
export interface ScormApi {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

// A letter for each of `outcomes`. It is a capital while the item is still to play.
const marks = "rtwua";

const suspended = ({ result: { id, score, seconds, items }, open }: Progress): string => {
  const letters = items.map(({ outcome }) => marks[outcomes.indexOf(outcome)]!);
  return `1 ${id} ${score} ${seconds} ${letters.map((letter, place) => (open.includes(place) ? letter.toUpperCase() : letter)).join("")}`;
};

/** `fresh` with what `suspend_data` holds. Data of any other assignment is ignored. */
export function resumed(fresh: Progress, data: string): Progress {
  const [, id, score, seconds, letters = ""] = /^1 (\w+) (-?\d+) (\d+) ([rtwuaWUA]+)$/.exec(data) ?? [];
  if (letters.length !== fresh.open.length) return fresh;
  const open = fresh.open.filter((place) => !marks.includes(letters[place]!));
  const items = fresh.result.items.map((item, place) => ({
    ...item,
    outcome: outcomes[marks.indexOf(letters[place]!.toLowerCase())]!,
  }));
  const result = { ...fresh.result, id: id!, score: Number(score), seconds: Number(seconds), items };
  return { open, result: { ...result, isFinished: open.length === 0 } };
}

const timeSpan = (seconds: number): string =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");

/** One visit to a platform, which may leave out any field that the standard makes optional. */
export class ScormVisit {
  /** The pupil's name, reordered from the platform's "Family, Given". */
  readonly name: string;
  readonly suspendData: string;
  readonly #passMark: number;
  #interactions: number;
  #seconds = 0;

  constructor(private readonly api: ScormApi) {
    api.LMSInitialize("");
    const read = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? "");
    this.name = read("core.student_name").split(",").reverse().join(" ");
    this.suspendData = read("suspend_data");
    this.#passMark = parseFloat(read("student_data.mastery_score"));
    this.#interactions = Number(read("interactions._count")) || 0;
    // Some platforms take a visit that set no status for a completed one.
    if (["", "not attempted"].includes(read("core.lesson_status")))
      this.#set({ "core.lesson_status": "incomplete" });
    this.#set({ "core.exit": "suspend" });
  }

  /** Reports the progress, and returns whether the platform stored it. */
  report(before: Progress, progress: Progress): boolean {
    const { result } = progress;
    for (const place of before.open.filter((each) => !progress.open.includes(each))) {
      const [{ answer, typed, outcome }, at] = [result.items[place]!, `interactions.${this.#interactions++}`];
      this.#set({
        [`${at}.id`]: `item-${place + 1}`,
        [`${at}.type`]: "fill-in",
        [`${at}.correct_responses.0.pattern`]: answer.slice(0, 255),
        [`${at}.student_response`]: [...typed, ...(isAnswered(outcome) ? [answer] : [])]
          .join(" / ")
          .slice(0, 255),
        [`${at}.result`]: isAnswered(outcome) ? "correct" : "wrong",
      });
    }
    const [percent, hasPassMark] = [percentOf(result), !Number.isNaN(this.#passMark)];
    const verdict = !hasPassMark ? "completed" : percent >= this.#passMark ? "passed" : "failed";
    // A platform with a pass mark would fail a partial score, so it gets the score only at the end.
    if (result.isFinished || !hasPassMark)
      this.#set({ "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(percent) });
    this.#seconds += result.seconds - before.result.seconds;
    this.#set({
      suspend_data: suspended(progress),
      "core.session_time": timeSpan(this.#seconds),
      "core.lesson_status": result.isFinished ? verdict : "incomplete",
    });
    return this.commit();
  }

  commit(): boolean {
    return String(this.api.LMSCommit("")) === "true";
  }

  finish(): void {
    this.api.LMSFinish("");
  }

  #set(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values)) this.api.LMSSetValue(`cmi.${name}`, value);
  }
}
