import type { GameEvent, GameView } from "word-peril-core/cannon";
import { prefersStillness } from "../../stage/media";

type Field = GameView["field"];

const effectTime = 0.6;
const beamTime = 0.28;
const typeface = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const borders = ["#e5484d", "#f76b15", "#30a46c", "#0b74de", "#8e4ec6"];
const smallestLetter = 22;
// Room under the field for the cannon's base.
const ground = 1;

/** Draws a view on a canvas, at the screen's own density. The field keeps its shape, so that angles stay true. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #observer: ResizeObserver;
  readonly #images = new Map<string, HTMLImageElement>();
  #size: { width: number; height: number };
  #colours = { text: "", panel: "", laser: "" };

  constructor(
    readonly canvas: HTMLCanvasElement,
    resized: () => void,
  ) {
    this.#pen = canvas.getContext("2d")!;
    this.#size = { width: canvas.clientWidth, height: canvas.clientHeight };
    this.#observer = new ResizeObserver(([entry]) => {
      this.#size = entry!.contentRect;
      resized();
    });
    this.#observer.observe(canvas);
    this.readTheme();
  }

  stop(): void {
    this.#observer.disconnect();
  }

  /** Reads the theme's colours, which the stylesheet sets as CSS colours on the canvas. */
  readTheme(): void {
    const { color, borderTopColor, outlineColor } = getComputedStyle(this.canvas);
    this.#colours = { text: color, panel: borderTopColor, laser: outlineColor };
  }

  /** A field with the canvas's shape and a fixed area, reduced where letters would be too small to read. */
  fittingField(): Field {
    const { width, height } = this.#size;
    const scale = Math.max(smallestLetter, Math.sqrt((width * height) / 560));
    const side = (length: number): number => Math.min(200, Math.max(10, length || 0));
    return { width: side(width / scale), height: side(height / scale - ground) };
  }

  #placing(field: Field): { scale: number; left: number; top: number } {
    const { width, height } = this.#size;
    const scale = Math.min(width / field.width, height / (field.height + ground));
    return { scale, left: (width - field.width * scale) / 2, top: height - (field.height + ground) * scale };
  }

  pointOf({ clientX, clientY }: PointerEvent, field: Field): { x: number; y: number } {
    const { scale, left, top } = this.#placing(field);
    const box = this.canvas.getBoundingClientRect();
    const zoom = this.#size.width / box.width;
    return { x: ((clientX - box.left) * zoom - left) / scale, y: ((clientY - box.top) * zoom - top) / scale };
  }

  paint(view: GameView, pictures: Readonly<Record<string, string>> = {}): void {
    const pen = this.#pen;
    const { canvas } = this;
    const density = devicePixelRatio;
    const [width, height] = [Math.round(this.#size.width * density), Math.round(this.#size.height * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { scale, left, top } = this.#placing(view.field);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale * density, 0, 0, scale * density, left * density, top * density);
    pen.lineCap = "round";

    pen.fillStyle = "#4cc15e";
    pen.fillRect(-left / scale, view.field.height, this.#size.width / scale, ground);
    this.#ray(view.field, view.angle, 0.06, this.#colours.text, 0.35, [0.1, 0.6]);
    for (const word of view.words) this.#word(word, pictures[word.picture ?? ""]);
    for (const event of view.events) this.#effect(event, view);
    this.#cannon(view);
  }

  #ray(
    { width, height }: Field,
    angle: number,
    thickness: number,
    colour: string,
    opacity: number,
    dashes: number[] = [],
  ): void {
    const pen = this.#pen;
    const length = Math.hypot(width, height);
    pen.save();
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, globalAlpha: opacity });
    pen.setLineDash(dashes);
    pen.beginPath();
    pen.moveTo(width / 2, height);
    pen.lineTo(width / 2 + Math.sin(angle) * length, height - Math.cos(angle) * length);
    pen.stroke();
    pen.restore();
  }

  #word(
    { id, lines, x, y, width, height, picture, captionTop = 0 }: GameView["words"][number],
    address: string | undefined,
  ): void {
    const pen = this.#pen;
    pen.beginPath();
    pen.roundRect(x + 0.06, y + 0.06, width - 0.12, height - 0.12, 0.45);
    Object.assign(pen, {
      fillStyle: this.#colours.panel,
      strokeStyle: borders[id % borders.length],
      lineWidth: 0.12,
    });
    pen.fill();
    pen.stroke();
    const side = captionTop || width;
    if (address) this.#picture(address, x + (width - side) / 2 + 0.25, y + 0.25, side - 0.5);
    if (address && !captionTop) return;
    // Browsers round or enlarge a font of 1 pixel, so the text is drawn at 20 and scaled down.
    pen.save();
    pen.translate(x + width / 2, y + captionTop + 0.2);
    pen.scale(1 / 20, 1 / 20);
    Object.assign(pen, {
      font: `700 ${picture && !captionTop ? 56 : 20}px ${typeface}`,
      fillStyle: this.#colours.text,
      textAlign: "center",
      textBaseline: "middle",
    });
    const lineHeight = ((height - captionTop - 0.4) / lines.length) * 20;
    lines.forEach((line, index) => pen.fillText(line, 0, (index + 0.54) * lineHeight, (width - 0.6) * 20));
    pen.restore();
  }

  #picture(address: string, x: number, y: number, side: number): void {
    if (!this.#images.has(address)) this.#images.set(address, Object.assign(new Image(), { src: address }));
    const image = this.#images.get(address)!;
    // It has no size until it is decoded, or if it is broken.
    if (image.naturalWidth === 0) return;
    const scale = side / Math.max(image.naturalWidth, image.naturalHeight);
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    this.#pen.drawImage(image, x + (side - width) / 2, y + (side - height) / 2, width, height);
  }

  #disc(x: number, y: number, radius: number, colour: string): void {
    this.#pen.fillStyle = colour;
    this.#pen.beginPath();
    this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.#pen.fill();
  }

  #effect(event: GameEvent, { seconds, field }: GameView): void {
    const age = seconds - event.seconds;
    if (event.type !== "landed" && age < beamTime) {
      this.#ray(field, event.angle, 0.5, this.#colours.laser, 1 - (age / beamTime) ** 2);
      this.#ray(field, event.angle, 0.16, "#fff", 1 - (age / beamTime) ** 2);
    }
    if (event.type === "missed" || age >= effectTime) return;
    const progress = prefersStillness() ? 0.4 : age / effectTime;
    for (let piece = 0; piece < 18; piece++) {
      const turn = (piece / 18) * 2 * Math.PI;
      const reach = Math.sqrt(progress) * (piece % 2 ? 3.2 : 2);
      const colour = event.type === "hit" ? borders[piece % borders.length]! : "#8a6240";
      this.#disc(
        event.x + Math.cos(turn) * reach,
        event.y + Math.sin(turn) * reach,
        0.42 * (1 - progress),
        colour,
      );
    }
  }

  #cannon({ field, angle: turned, events, seconds }: GameView): void {
    // An assisted shot fires before the barrel has turned, so draw the barrel at the shot's angle.
    const last = events.at(-1);
    const angle = last?.type === "hit" && seconds - last.seconds < beamTime / 2 ? last.angle : turned;
    const pen = this.#pen;
    pen.translate(field.width / 2, field.height);
    pen.save();
    pen.rotate(angle);
    for (const [colour, ...box] of [
      ["#6e56cf", -0.5, -2.3, 1, 2.3],
      ["#ffc53d", -0.65, -2.5, 1.3, 0.55],
    ] as const) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.roundRect(box[0], box[1], box[2], box[3], 0.22);
      pen.fill();
    }
    pen.restore();
    this.#disc(0, 0.2, 1.25, "#8e6bf0");
    for (const side of [-0.45, 0.45]) {
      this.#disc(side, -0.1, 0.34, "#fff");
      this.#disc(side + Math.sin(angle) * 0.14, -0.1 - Math.cos(angle) * 0.14, 0.17, "#1c1440");
    }
    Object.assign(pen, { strokeStyle: "#1c1440", lineWidth: 0.1 });
    pen.beginPath();
    pen.arc(0, 0.25, 0.42, 0.5, Math.PI - 0.5);
    pen.stroke();
  }
}
