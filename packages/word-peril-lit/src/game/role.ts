import type { PropertyValues, TemplateResult } from "lit";
import type { GameView } from "word-peril-core";

/** What the element is being: the host's desk, or the audience's screen. */
export interface Role {
  readonly view: GameView | undefined;
  /** Names what is on the stage. The focus is set afresh when it changes. */
  readonly place: string;
  /** Starts listening. It is called before each render, so it must bear being called again. */
  connect(changed: PropertyValues): void;
  /** Leaves no timer or listener behind. */
  disconnect(): void;
  render(): TemplateResult;
  handleEvent(event: Event): void;
}
