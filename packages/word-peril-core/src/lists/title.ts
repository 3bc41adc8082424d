/** The title that a file's name gives it. */
export function titleFromName(name = ""): string {
  return name
    .slice(-200)
    .replace(/^.*[\\/]/s, "")
    .replace(/\.[a-z\d]{1,5}$/i, "")
    .replaceAll("_", " ");
}

export const isYamlName = (name: unknown): boolean => /\.ya?ml$/i.test(String(name));
