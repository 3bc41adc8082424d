import { longestPicture } from "word-peril-core";
import type { EditorStrings } from "../locales/en";

const mostMegabytes = 30;

/** Shrinks an image to a `data:` URL for a list. Redrawing also drops metadata, such as its location. */
export async function shrinkPicture(
  file: File,
  strings: Pick<EditorStrings, "hugePicture" | "badPicture">,
  use?: "logo" | "background",
): Promise<string> {
  if (file.size > mostMegabytes * 2 ** 20) throw new Error(strings.hugePicture(file.name, mostMegabytes));
  const image = await createImageBitmap(file).catch(() =>
    Promise.reject(new Error(strings.badPicture(file.name))),
  );
  const canvas = document.createElement("canvas");
  let address: string;
  let scale = Math.min(1, (use === "background" ? 1280 : 720) / Math.max(image.width, image.height));
  do {
    [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    // JPEG is the one small form that every browser writes, and it has no transparency.
    const pen = Object.assign(canvas.getContext("2d")!, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    if (use !== "logo") pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    // A logo uses WebP to keep its transparency. A browser that cannot write WebP gives PNG.
    address = canvas.toDataURL(use === "logo" ? "image/webp" : "image/jpeg", 0.75);
    scale *= 0.8;
  } while (address.length > longestPicture);
  image.close();
  return address;
}
