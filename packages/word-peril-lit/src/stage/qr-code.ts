import { html, nothing } from "lit";
import { encode } from "uqr";

// A phone's camera cannot make out a denser code on a screen.
const longest = 1200;

/** A QR code, if the text fits one. */
export function qrCode(text: string, label: string): unknown {
  if (text.length > longest) return nothing;
  const { data, size } = encode(text, { border: 3 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return html`<svg
    class="qr"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <path fill="#fff" d="M0 0h${size}v${size}H0z" />
    <path d=${path} />
  </svg>`;
}
