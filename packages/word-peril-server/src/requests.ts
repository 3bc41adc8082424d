import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";

/** Answers some requests ahead of a server's own listeners. `answer` returns false for one that is not its own. */
export function answerFirst(
  server: Server,
  answer: (request: IncomingMessage, response: ServerResponse) => boolean,
): void {
  const others = server.listeners("request") as RequestListener[];
  server.removeAllListeners("request").on("request", (request, response) => {
    if (!answer(request, response)) others.forEach((listener) => listener.call(server, request, response));
  });
}

/** Reads a request's body. `check` may throw to refuse it, and a response can still be sent. */
export async function bodyOf(
  request: IncomingMessage,
  check: (size: number, added: number) => void,
): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    check((size += chunk.length), chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
