import * as v from "valibot";
import { texts, whole } from "../schemas";

const column = v.optional(whole);
const bullet = v.picklist(["symbol", "dash", "number", "bare", "letter", "capital", "roman"]);

/** How a sheet's text becomes lines, or rows of cells. */
const sheet = v.object({
  form: v.picklist(["table", "lines", "numbered", "quiz", "ticked", "blocks", "halves", "words"]),
  /** For the `blocks` form: the number of lines in each block. */
  size: v.optional(whole),
  /** For the `table` form: the character between cells. */
  delimiter: v.string(),
  bullets: v.array(bullet),
  /** The kind of bullet that marks headings, in a list with several levels. */
  outline: v.optional(bullet),
  hasTags: v.boolean(),
});

/** What comes before the entries: `above` rows, then perhaps a header. `top` is a hash of those. */
const lead = { above: whole, hasHeader: v.boolean(), top: v.number() };

const lines = v.variant("form", [
  v.object({
    ...lead,
    form: v.literal("pairs"),
    separator: v.string(),
    isOrdered: v.boolean(),
    colonsHead: v.boolean(),
  }),
  /**
   * `clues` are lines known to be clues, and `side` is which line of a pair they are. They show
   * where a line is missing.
   */
  v.object({ ...lead, form: v.literal("alternate"), clue: whole, side: whole, clues: texts }),
  v.object({
    ...lead,
    form: v.literal("single"),
    headings: v.picklist(["marked", "unindented", "first", "usual", "capitals"]),
  }),
]);

/** Columns count from 0. */
const columns = v.object({ puzzle: whole, clue: column, question: column, figure: column });

const table = v.object({
  ...lead,
  /** A lone cell after an empty line is a heading. */
  hasHeadings: v.boolean(),
  width: whole,
  /**
   * The columns of each table, as several may be side by side. With none, every cell is an entry.
   */
  parts: v.array(columns),
  role: v.optional(v.picklist(["heading", "meaning"])),
  /** The column of days, where no header names it; -1 for none. */
  date: v.optional(v.number()),
  /** The columns of a quiz's choices, and the number that stands for the first. */
  choices: v.optional(
    v.object({
      columns: v.array(whole),
      from: whole,
      /** Each choice starts with its letter or number. */
      hasLabels: v.optional(v.boolean()),
      /** All the choices stand in one cell. */
      isPacked: v.optional(v.boolean()),
      /** An answer may name several choices, which are all accepted. */
      hasSeveral: v.optional(v.boolean()),
    }),
  ),
  /** A row of one cell is a word, and not a clue that lacks its puzzle. */
  isLoneWord: v.boolean(),
});

const entries = v.object({
  areHeadings: v.boolean(),
  hasTags: v.boolean(),
  escape: v.optional(v.picklist(["url", "base64"])),
});

const byPlace = <T extends v.GenericSchema>(
  part: T,
): v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, T, undefined>, undefined> =>
  v.optional(v.record(v.string(), part));

export const planSchema = v.object({
  /** The options that the plan was made with, as JSON. It is ignored if they have changed. */
  given: v.string(),
  version: v.optional(v.literal(2)),
  sheet: byPlace(sheet),
  isTable: byPlace(v.boolean()),
  lines: byPlace(lines),
  table: byPlace(table),
  entries: byPlace(entries),
  language: byPlace(v.string()),
  /** Whether the day or the month comes first in a date. */
  dates: byPlace(v.picklist(["day", "month", "none"])),
});

export type Plan = v.InferOutput<typeof planSchema>;
export type Bullet = v.InferOutput<typeof bullet>;
export type Columns = v.InferOutput<typeof columns>;
export type SheetPlan = v.InferOutput<typeof sheet>;
export type LinesPlan = v.InferOutput<typeof lines>;
export type TablePlan = v.InferOutput<typeof table>;
export type EntriesPlan = v.InferOutput<typeof entries>;
