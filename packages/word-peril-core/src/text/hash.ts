/** FNV-1a: quick, and not for secrets. Pass one result as `start` to go on from it. */
export function hashText(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(hash, 0x01000193);
}
