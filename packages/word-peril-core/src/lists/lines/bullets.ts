// A word processor pastes its bullets as these, some from a symbol font, and a tab after each.
const bullet =
  /^[ \t]{0,40}(?:[•◦▪▫■□●○‣⁃➢➤►✓✔☐\uf020-\uf0ff][ \t\xa0]*|[-*+–—·][ \t\xa0]+(?:\[[ x]\] )?|(?:\(?\d{1,6}\)|\d{1,6}\.|\(?[a-z]\))[ \t\xa0]+|\d{1,4}[.)](?=\p{L}{2})|(?:[o§]|\d{1,3}(?:\.\d{1,3}){1,3}\.|[A-Za-z][.)]|[ivxIVX]{1,5}[.)])\t|[a-z]\. )(?=\S)/gmu;
const bareNumber = /^ *(\d{1,6})(?: *[-–:]|\.?[ºª])? +(?=\p{L})(?!.*\d)/gmu;

// "I. M. Pei" and "A. A. Milne" are names, so these are dropped only where the lines count with them.
const series = [
  { marker: /^ *([IVXL]{1,7})[.)] +(?=\S)/gm, first: "I II" },
  { marker: /^ *([A-Z])[.)] +(?=\S)/gm, first: "A B C" },
];

/** "1 apple, 2 pear" counts its lines, where "3 blind mice" does not. */
function countsItsLines(text: string): boolean {
  const start = text.slice(0, 5000);
  const numbers = [...start.matchAll(bareNumber)].map(([, number]) => Number(number));
  return (
    numbers.length > 2 && numbers.every((number, index) => number === 1 || number === numbers[index - 1]! + 1)
  );
}

/** Leaves a space for each bullet or number, so that its line still shows as an item. */
export function dropBullets(text: string): string {
  let plain = text.replace(bullet, " ");
  for (const { marker, first } of series) {
    const found = [...plain.slice(0, 5000).matchAll(marker)].map(([, each]) => each);
    // Above items of another kind they number headings, which must not turn into items.
    if (`${found.join(" ")} `.startsWith(`${first} `))
      plain = plain.replace(marker, /^ /m.test(plain) ? "" : " ");
  }
  return countsItsLines(plain) ? plain.replace(bareNumber, " ") : plain;
}
