// The package has no types of its own.
declare module "saxen" {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: "openTag",
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: "closeTag", listener: (name: string) => void): void;
    on(event: "text" | "cdata", listener: (text: string, decode?: Decode) => void): void;
    on(event: "error", listener: () => void): void;
    parse(xml: string): void;
  }
}
