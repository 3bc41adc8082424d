/** Quotes a user's text in a message, which must stay short however long the text is. */
export function quote(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 77)}...` : text}"`;
}
