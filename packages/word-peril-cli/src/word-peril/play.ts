import { parseFlags, UsageError, wholeNumber } from "../command";
import { complain, say } from "../terminal";
import { diagnosticLine, loadFile, readingFlags, readingOptions } from "./load-file";
import { addressOf, createSite, hostPages, isEveryAddress, listen, playerPage, type Routes } from "./site";

// A browser keeps played puzzles for each address, so the port should be the same every time.
const usualPort = 4747;
const loopback = "127.0.0.1";

/**
 * Serves phones on a separate port, so that the host's pages and answers are not on the network.
 * Resolves to the attributes for the game's element, and the address for phones.
 */
async function openToPhones(
  port: number,
  host = "0.0.0.0",
): Promise<{ attributes: string; address: string }> {
  const isForPhones = (path: string): boolean =>
    /^\/(join|word-peril-player\.js|player-[\w-]+\.js|font\/(index\.css|files\/[\w-]+\.woff2))?$/.test(path);
  const site = createSite({ "/": playerPage, "/join": playerPage }, isForPhones);
  const { attachRelay } = await import("word-peril-server");
  await attachRelay(site, { mayHost: (address) => address === loopback || address === host });
  const opened = (await listen(site, port, host)) ?? (await listen(site, 0, host))!;
  const address = addressOf(host, opened);
  return {
    attributes: `server="${addressOf(isEveryAddress(host) ? loopback : host, opened)}" player-src="${address}"`,
    address,
  };
}

export async function play(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: {
      ...readingFlags,
      port: { type: "string" },
      lan: { type: "boolean" },
      host: { type: "string" },
    },
  });
  const [file, extra] = positionals;
  if (extra !== undefined)
    throw new UsageError("play takes at most one FILE. In the game, L can load several at once.");
  if (values.host !== undefined && !values.lan)
    throw new UsageError("--host names the address that --lan opens, so it needs --lan.");
  const port = wholeNumber("port", values.port, 0, 65535);
  const options = readingOptions(values);
  const result = file === undefined ? undefined : await loadFile(file, options);
  for (const diagnostic of result?.diagnostics ?? []) complain(diagnosticLine(file!, diagnostic));
  if (result && !result.ok) return 1;

  const routes: Routes = result
    ? { "/puzzles.json": ["application/json", JSON.stringify(result.puzzleset)] }
    : {};
  // Another site could otherwise read the answers by pointing a name of its own at this machine.
  const site = createSite(routes, (_, host) => /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host));
  let opened = await listen(site, port ?? usualPort, loopback);
  if (opened === undefined) {
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    opened = (await listen(site, 0, loopback))!;
    complain(
      `Port ${usualPort} is in use, so this game has another address and its own record of played puzzles.`,
    );
  }
  const phones = values.lan
    ? await openToPhones((opened + 1) % 65536, values.host).catch((error: unknown) => {
        site.close();
        throw error;
      })
    : undefined;
  Object.assign(routes, hostPages(`${result ? 'src="puzzles.json"' : ""} ${phones?.attributes ?? ""}`));
  say(`Word Peril is at ${addressOf(loopback, opened)} (Ctrl+C stops it)`);
  if (phones) say(`Phones join at ${phones.address} once you choose Invite phones.`);
  return 0;
}
