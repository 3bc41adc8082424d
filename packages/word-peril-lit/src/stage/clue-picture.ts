import { css, html, nothing } from "lit";

/** Accepts only `data:` images, so that a host can never make a phone fetch a URL. */
export const isOwnPicture = (text = ""): boolean => /^data:image\/(png|jpeg|webp);[\w,+/=]*$/.test(text);

/** A list's picture, or emoji. Its text for screen readers cannot say what it shows, since that is the answer. */
export function cluePicture(picture: string | undefined, label: string): unknown {
  if (!picture) return nothing;
  return html`<div class="clue-picture" part="picture" role="img" aria-label=${label}>
    ${isOwnPicture(picture) ? html`<img src=${picture} alt="" />` : html`<span .style=${`--count:${[...picture].length > 4 ? 3 : 1}`}>${picture.slice(0, 60)}</span>`}
  </div>`;
}

export const cluePictureStyles = css`
  .clue-picture {
    container-type: size;
    display: grid;
    place-content: center;
  }
  .clue-picture img {
    width: 100cqw;
    height: 100cqh;
    object-fit: contain;
  }
  .clue-picture span {
    font-size: min(70cqw / var(--count), 70cqh);
    line-height: 1.2;
  }
`;
