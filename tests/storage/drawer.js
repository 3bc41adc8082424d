// One of the processes that draw together. It opens its storage, then waits for the word to go.
import { connectRedis as connect, createRedisStorage } from "../../packages/word-peril-server/dist/index.js";
import { createFileStorage } from "../../packages/word-peril-cli/dist/index.js";
import { drawShare } from "./draw.js";

const [kind, place, count] = process.argv.slice(2);
const storage =
  kind === "file"
    ? createFileStorage(place)
    : createRedisStorage(await connect(process.env.REDIS_URL), place);
process.send("ready");
process.on("message", async () => process.send(await drawShare(storage, count)));
