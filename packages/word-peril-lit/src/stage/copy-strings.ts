/** Apart from the other shared strings, since no first screen needs them. */
export const copyStrings = {
  copied: "Copied.",
  copyByHand: "The browser did not let the game copy this. Select it and copy it.",
};
