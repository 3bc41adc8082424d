import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";

/** A client's address. Each trusted proxy adds one entry to `X-Forwarded-For`, and any before those are the client's own claims. */
export function addressOf(
  { headers, socket }: IncomingMessage,
  trustProxy: boolean | number = false,
): string {
  const entries = String(headers["x-forwarded-for"] ?? "").split(",");
  const forwarded = trustProxy ? (entries.at(-Number(trustProxy)) ?? entries[0]!).trim() : "";
  return forwarded.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2") || (socket.remoteAddress ?? "");
}

/**
 * The key under which an address is rate-limited. For IPv6 it is the /64, as one customer has that.
 */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, "");
  if (!isIPv6(plain)) return plain;
  const [start = [], end = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...start, ...Array<string>(8 - start.length - end.length).fill("0"), ...end];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(":");
}
