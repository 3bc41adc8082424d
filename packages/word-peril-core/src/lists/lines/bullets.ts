// A word processor pastes its bullets as these, some from a symbol font, and a tab after each.
const bullet =
  /^[ \t]{0,40}(?:[•◦▪▫■□●○‣⁃➢➤►✓✔☐\uf020-\uf0ff][ \t\xa0]*|[-*+–—·][ \t\xa0]+(?:\[[ x]\] )?|(?:\(?\d{1,6}\)|\d{1,6}\.|\(?[a-z]\))[ \t\xa0]+|\d{1,4}[.)](?=\p{L}{2})|(?:[o§]|\d{1,3}(?:\.\d{1,3}){1,3}\.|[A-Za-z][.)]|[ivxIVX]{1,5}[.)])\t|[a-z]\. )(?=\S)/gmu;
const bareNumber = /^ *(\d{1,6})(?: *[-–:])? +(?=\p{L})(?!.*\d)/gmu;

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
  const plain = text.replace(bullet, " ");
  return countsItsLines(plain) ? plain.replace(bareNumber, " ") : plain;
}
