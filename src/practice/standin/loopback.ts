import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";

/** Listens on 127.0.0.1 alone, and gives the origin. Port 0 takes a free one. */
export async function listen(server: Server, port: number): Promise<string> {
  server.listen(port, "127.0.0.1");
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function stop(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    server.closeAllConnections();
  });
}

/** Another site's page gives itself away by its Origin or, after DNS rebinding, by its Host. */
export function isForeign({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const match = /^(?:127\.0\.0\.1|localhost)(?::(\d+))?$/.exec(host);
  return !match || Number(match[1] ?? 80) !== socket.localPort || (origin !== undefined && origin !== `http://${host}`);
}

export function refuseUpgrade(socket: Duplex, status = "403 Forbidden"): void {
  socket.on("error", () => {}).end(`HTTP/1.1 ${status}\r\n\r\n`, () => socket.destroy());
}

/** Gives nothing for a body above the limit. The excess is read and dropped, so that the refusal reaches its sender. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks) : undefined;
}
