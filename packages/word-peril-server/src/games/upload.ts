// The one HTTP request by which a client starts a game.
import type { IncomingMessage } from "node:http";
import { addressOf, networkOf } from "../addresses";
import { Allowance } from "../allowance";
import type { RelayParts } from "../relay";
import { answerFirst, bodyOf } from "../requests";
import type { Games, GamesOptions } from "./contract";
import { day, gameLimits } from "./limits";

const statuses: Record<string, number> = {
  "invalid-setup": 400,
  "not-allowed": 403,
  "too-large": 413,
  "too-many-rooms": 429,
  "server-full": 503,
};
const clientsSettings = [
  "minutes",
  "turnSeconds",
  "order",
  "rules",
  "computers",
  "variantName",
  "rounds",
  "eventTitle",
  "runningOrder",
  "look",
  "prizes",
];

export const refusal = (code: string, message: string): Error => Object.assign(new Error(message), { code });

export function acceptUploads(
  { server, options: relay }: RelayParts,
  create: Games["create"],
  options: GamesOptions,
): void {
  const { maxGamesPerAddress = gameLimits.gamesOfAnAddress, mayStart = () => !options.onJoin } = options;
  const [started, uploaded] = [
    new Allowance(maxGamesPerAddress, day),
    new Allowance(gameLimits.bytesOfAnAddress, day),
  ];
  const path = (relay.path ?? "/socket.io/").replace(/[^/]*\/?$/, "word-peril-games");

  async function start(request: IncomingMessage): Promise<unknown> {
    const address = addressOf(request, relay.trustProxy);
    const tooMany = (): Error =>
      refusal("too-many-rooms", "This address has started all the games that it may for today.");
    const text = await bodyOf(request, (size, added) => {
      if (size > gameLimits.upload)
        throw refusal("too-large", `A list may have at most ${gameLimits.upload / 2 ** 20} MB.`);
      if (uploaded.use(networkOf(address), added) > 0) throw tooMany();
    });
    let given: { puzzleset: never; settings?: Record<string, unknown>; token?: unknown };
    try {
      given = { ...JSON.parse(text) };
    } catch {
      throw refusal("invalid-setup", "The request must be JSON, with a puzzleset.");
    }
    if (!(await mayStart({ address, token: typeof given.token === "string" ? given.token : undefined })))
      throw refusal("not-allowed", "You are not allowed to start a game here.");
    if (started.use(networkOf(address)) > 0) throw tooMany();
    return create({
      puzzleset: given.puzzleset,
      settings: Object.fromEntries(clientsSettings.map((name) => [name, given.settings?.[name]])),
    });
  }

  answerFirst(server, (request, response) => {
    if (request.url !== path || request.method !== "POST") return false;
    // Allow any origin to start a game, as any may open a room. Cookies are not used.
    const answer = (status: number, body: unknown): void =>
      void response
        .writeHead(status, { "content-type": "application/json", "access-control-allow-origin": "*" })
        .end(JSON.stringify(body));
    start(request).then(
      (game) => answer(201, game),
      (error: Error & { code?: string }) => {
        const { code = "", message } = error;
        request.resume();
        if (Object.hasOwn(statuses, code)) return answer(statuses[code]!, { code, message });
        options.onError?.(error);
        answer(503, { code: "not-connected", message: "The server cannot store a game now." });
      },
    );
    return true;
  });
}
