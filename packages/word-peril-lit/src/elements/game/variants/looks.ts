import { css } from "lit";
import type { HangmanData, WheelData } from "word-peril-core/variants";
import type { Scene, VariantLook } from "../scene";
import { hangmanLook, hangmanStyles } from "./hangman";
import { wheelLook, wheelStyles } from "./wheel";

export const styles = css`
  ${wheelStyles}${hangmanStyles}
`;

/** What the wheel or hangman adds to a scene. */
export function lookOf(scene: Scene): VariantLook | undefined {
  const data = scene.snapshot.view?.data as WheelData | HangmanData | undefined;
  return data?.variant === "wheel"
    ? wheelLook(data, scene)
    : data?.variant === "hangman"
      ? hangmanLook(data, scene)
      : undefined;
}
