import type { TemplateResult } from "lit";
import { field, select } from "../../stage/fields";
import type { HostScene } from "./scene";

export function orderField({ snapshot, strings, send }: HostScene): TemplateResult {
  const orders: ["random" | "file", string][] = [
    ["random", strings.randomOrder],
    ["file", strings.fileOrder],
  ];
  return field(
    strings.order,
    select(snapshot.settings.order, orders, (order) => send({ type: "chooseSettings", settings: { order } })),
  );
}
