#!/usr/bin/env node
import { languageCodes } from "word-peril-core";
import { runCommand, UsageError, version } from "../command";
import { sayLines } from "../terminal";
import { check } from "./check";
import { convert } from "./convert";
import { pack } from "./pack";
import { play } from "./play";
import { serve } from "./serve";

const help = `Usage:
  word-peril check FILE...   report what is mended or left out, as file:line:column
      --json                   print the report as JSON
      --strict                 fail on any warning
  word-peril convert FILE    print the list as a clean .peril file
      -o, --output FILE        write it to a new file instead
      --force                  replace that file if it exists
      --title TEXT             give the set this title
  word-peril play [FILE]     serve the game on this computer and print its address
      --port N                 the port (default 4747; 0 for any free one)
      --lan                    also let phones on the local network join
      --host ADDRESS           the one address that --lan opens (default: all)
  word-peril pack [FILE] -o PAGE   write a game and its list as one page that needs no network
      --game NAME              peril (the default), wordguess or cannon; also --title and --force
      --scorm                  write it as homework in a SCORM 1.2 zip, for a learning platform
      --learn                  begin that homework with a card for each word
  word-peril serve           serve the games, their rooms, online play and homework, for a school or a site
      --host ADDRESS           the address to listen on (default 127.0.0.1)
      --port N                 the port (default 4749)
      --data FOLDER            where online games and homework are kept (default: your data folder)
      --redis URL              share rooms and games with the other servers that use it
      --max-games N            the most online games that are kept (10000)
      --games-per-address N    the most that one address starts in a day (50)
      --max-homework N         the most assignments that are kept (10000)
      --max-rooms N            the most rooms on this server (default 2000)
      --rooms-per-address N    the most rooms from one address (100)
      --trust-proxy            take clients' addresses from X-Forwarded-For
      --proxies N              the same, behind so many proxies

A FILE is .peril, JSON, CSV, TSV, plain text, .xlsx, .ods or .docx; - is standard input.
To override a guess:
      --language CODE          ${languageCodes.join(" ")}
      --encoding NAME          such as windows-1250
      --clue-column N          the column of clues, from 1; 0 for none
      --puzzle-column N        the column of puzzles
      --separator TEXT         what stands between cells; also tab, or none
      --header yes|no          whether the first row names the columns
      --sheet NAME             read only this sheet; give it again for another
      --date-column N          the column of each entry's day, or 0 for none
      --choice-columns N,N     the columns of a quiz's choices
      --lines-per-entry N      so many lines are one entry
      --answers-follow         the answers stand under all the questions
      --all-words              every cell is an answer
      --count-from 0|1         the number of a quiz's first choice

  -h, --help; --version
Exit status: 0, 1 if a file cannot be played, 2 for a wrong call.`;

const commands = new Map(Object.entries({ check, convert, play, pack, serve }));

await runCommand("word-peril", async (args) => {
  const [name, ...rest] = args;
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const wantsHelp = flags.includes("--help") || flags.includes("-h");
  if (wantsHelp || flags.includes("--version")) {
    sayLines(wantsHelp ? help : version);
    return 0;
  }
  const command = commands.get(name ?? "");
  if (!command)
    throw new UsageError(
      `${name ? `There is no command "${name}".` : "A command is needed."} Use check, convert, play, pack or serve, or try --help.`,
    );
  return command(rest);
});
