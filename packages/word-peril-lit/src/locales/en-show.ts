/** The English of Your show. It stands apart, so that a page fetches it with that dialog. */
export const showStrings = {
  runningOrder: "Running order",
  planOrder: "Plan a running order",
  fitOrder: "Fit it to the list",
  addPart: "Add rounds",
  removePart: "Remove",
  partKind: "Kind of round",
  partRounds: "Rounds",
  pinPuzzles: "Pin a puzzle to a round",
  anyPuzzle: "Any puzzle",
  look: "Look",
  stageColour: "Main colour",
  accentColour: "Second colour",
  logo: "Logo",
  background: "Background picture",
  choosePicture: "Choose…",
  usualColours: "The usual colours",
  prizes: "Prizes on the wheel, one on each line (up to 6)",
  saveShow: "Save or share",
  orderLength: (rounds: number, minutes: number): string =>
    `Rounds: ${rounds}. That takes about ${minutes} minutes.`,
};
