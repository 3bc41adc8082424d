import {
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  parseEvents,
  realMapTag,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import { note } from "../text/note";
import { namesClues } from "./grid/column-names";
import { Refusal, type Report } from "./diagnostics";
import { listLimits } from "./limits";
import { refuseIfLarge, tooDeep } from "./past-limits";
import { createLocator } from "./places";

// Every value stays the text that was typed, so that `no` and `007` are played as they stand.
const schema = FAILSAFE_SCHEMA.withTags(realMapTag);

/** A map with the keys that it inherits through `<<`. A clue of `null` or `~` becomes empty. */
function merged(map: Map<unknown, unknown>, depth: number): Map<unknown, unknown> {
  if (depth > 8) throw tooDeep();
  const bases = [map.get("<<")]
    .flat()
    .filter((base) => base instanceof Map)
    .slice(0, 4);
  const inherited = bases.reverse().flatMap((base) => [...merged(base, depth + 1)]);
  const own = [...map].filter(([key]) => key !== "<<" || bases.length === 0);
  const isNone = (key: unknown, value: unknown): boolean =>
    /^(null|~)$/i.test(typeof value === "string" ? value : "") && namesClues(String(key));
  return new Map([...inherited, ...own].map(([key, value]) => [key, isNone(key, value) ? "" : value]));
}

/** In `We are #1`, YAML starts a comment at the #. A comment that was meant as one has a space after it. */
function doubtComments(text: string, events: Event[], report: Report): void {
  const comment = /[ \t]+(#[^\s#].{0,40})/y;
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN || event.valueEnd < 0) continue;
    comment.lastIndex = event.valueEnd;
    const [, cut] = comment.exec(text) ?? [];
    if (cut)
      return report.warn(
        note("assumed-comment", '"{text}" was read as a comment. To keep it, put the whole text in quotes.', {
          text: cut,
        }),
        { line: createLocator(text)(event.valueEnd).line },
      );
  }
}

/** YAML as JSON, with its keys in their order. */
export function readYaml(text: string, report: Report): string {
  refuseIfLarge(text.length, listLimits.yamlBytes);
  let size = 0;
  function write(value: unknown, indent: string): string {
    // Limit the output, because a few aliases can expand enormously or refer to themselves.
    refuseIfLarge((size += indent.length + (typeof value === "string" ? value.length : 1)));
    if (indent.length > listLimits.depth) throw tooDeep();
    const inner = `${indent} `;
    const block = (open: string, items: string[], close: string): string =>
      `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
    if (Array.isArray(value))
      return block(
        "[",
        value.map((item) => write(item, inner)),
        "]",
      );
    if (!(value instanceof Map)) return JSON.stringify(value ?? "");
    return block(
      "{",
      [...merged(value, 0)].map(([key, item]) => `${write(String(key), "")}: ${write(item, inner)}`),
      "}",
    );
  }
  try {
    // A list copied from a web page may have code fences and non-breaking spaces.
    const source = text.replace(/^```\w* *$/gm, "").replaceAll("\u00a0", " ");
    const events = parseEvents(source, { maxDepth: listLimits.depth });
    const documents = constructFromEvents(events, { source, schema });
    doubtComments(source, events, report);
    return documents.map((document) => write(document, "")).join("\n");
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Refusal(
      note("bad-yaml", "This is not valid YAML: {reason}.", { reason: error.reason }),
      error.mark ? { line: error.mark.line + 1, column: error.mark.column + 1 } : {},
    );
  }
}
