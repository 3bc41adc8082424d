/** Removes control, invisible and text-direction characters from a name. The result may be empty. */
export const cleanName = (name: string): string =>
  name.replace(/[\p{Cc}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u2800\u3164\ufeff]/gu, "").trim();
