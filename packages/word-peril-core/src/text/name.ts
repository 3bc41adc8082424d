/** A name without what would hide in it, turn it round, or steer a terminal. It may then be empty. */
export const cleanName = (name: string): string =>
  name.replace(/[\p{Cc}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u2800\u3164\ufeff]/gu, "").trim();
