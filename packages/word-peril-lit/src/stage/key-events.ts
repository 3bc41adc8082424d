export function textFieldOf(target: unknown): HTMLInputElement | HTMLTextAreaElement | undefined {
  const isTextInput = target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
  return isTextInput || target instanceof HTMLTextAreaElement ? (target as HTMLInputElement) : undefined;
}

/** Safari sends the Enter that confirms IME input after the composition ends, but with code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** The character that a key types, if it is no shortcut. AltGr and Option letters such as ą count. */
export function typedCharacter(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (metaKey || isComposing(event) || [...(key ?? "")].length !== 1) return undefined;
  const isAltGr =
    (altKey && /[À-ɏ]/.test(key)) || (event.getModifierState("AltGraph") && !/[a-z]/i.test(key));
  return isAltGr || !(ctrlKey || altKey) ? key : undefined;
}

/** Names a key press, as in "N", "Enter" or "Ctrl+Shift+Z". Cmd counts as Ctrl. */
export function chordOf(event: KeyboardEvent): string {
  const { key = "", code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // A Cyrillic or Greek layout has no Latin letters, so shortcuts use the physical key.
  const name =
    key === " "
      ? "Space"
      : key.length > 1
        ? key
        : /[Ͱ-ԯ]/.test(key) && /^Key/.test(code)
          ? code.slice(3)
          : key.toUpperCase();
  const hasCtrl = ctrlKey || metaKey;
  return `${hasCtrl ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey && (hasCtrl || name.length > 1) ? "Shift+" : ""}${name}`;
}

/** Sets a field's text as typing would: it takes the focus and fires `input`. */
export function typeInto(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  field.focus();
  field.value = text;
  field.dispatchEvent(new Event("input"));
}

/** Takes the focus off a button or field, so that the next key is a guess or a command. */
export function focusStage(from: Element | null): void {
  from?.closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
}
