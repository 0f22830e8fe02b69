import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { WebSocketServer } from "ws";
import { packageFile } from "../../platform/package-file.ts";
import { contentTypeOf } from "../standin/files.ts";
import { isForeign, listen, readBody, refuseUpgrade, stop } from "../standin/loopback.ts";
import { MAX_REQUEST_BYTES } from "../standin/message-limits.ts";
import { ClientRefusal, type User } from "../standin/standin.ts";
import { perform, type Table } from "./actions.ts";
import { Feed, isPicture } from "./feed.ts";
import { type ActionResult, action } from "./protocol.ts";

const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Sealed Orders practice server</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/page.css">
<script type="module" src="/page.js"></script>
<body><noscript>The practice page needs JavaScript.</noscript></body>
</html>`;
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#a8323e"/><path d="M8 11h16v11H8zl8 7 8-7" fill="none" stroke="#fff" stroke-width="1.6" stroke-linejoin="round"/></svg>`;

const GUARDS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** Uploads come in base64. */
const MAX_BODY_BYTES = Math.ceil((MAX_REQUEST_BYTES * 4) / 3);

type Answer = [status: number, type: string, body: string | Buffer, headers?: OutgoingHttpHeaders];
const json = (status: number, outcome: ActionResult): Answer => [status, "application/json", JSON.stringify(outcome)];

function addressOf(request: IncomingMessage): { path: string; userId: string | null } {
  const [path = "", query] = (request.url ?? "").split("?");
  return { path, userId: new URLSearchParams(query).get("user") };
}

function download({ standIn }: Table, user: User, id: string): Answer {
  const file = standIn
    .messagesSeenBy(user)
    .flatMap(({ files }) => files)
    .find((it) => it.id === id);
  if (!file) return json(404, { error: "There is no such file." });
  if (isPicture(file)) return [200, contentTypeOf(file.name), file.bytes];
  return [
    200,
    "application/octet-stream",
    file.bytes,
    { "content-disposition": `attachment; filename="${file.name}"` },
  ];
}

async function act(table: Table, feed: Feed, user: User, request: IncomingMessage): Promise<Answer> {
  const bytes = await readBody(request, MAX_BODY_BYTES);
  if (!bytes) return json(413, { error: "That is above 25 MiB. Send smaller files." });
  if (request.headers["content-type"] !== "application/json") return json(415, { error: "Send application/json." });
  const { data, error } = action.safeParse(await new Response(bytes).json().catch(() => undefined));
  if (error)
    return json(400, {
      error: error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`).join("; "),
    });
  try {
    return json(200, await perform(table, user, data));
  } catch (error) {
    return json(error instanceof ClientRefusal ? 422 : 502, {
      error: error instanceof Error ? error.message : String(error),
    });
  } finally {
    feed.tellTheTime();
  }
}

/** Serves the practice page on 127.0.0.1. Port 0 takes a free one; a port in use rejects with EADDRINUSE. */
export async function servePage(table: Table & { port: number }): Promise<{ url: string; close(): Promise<void> }> {
  const assets = new Map<string, Answer>([
    ["/", [200, "text/html; charset=utf-8", HTML]],
    ["/icon.svg", [200, "image/svg+xml", ICON]],
    ["/page.js", [200, "text/javascript; charset=utf-8", await readFile(packageFile("dist", "page.js"))]],
    ["/page.css", [200, "text/css; charset=utf-8", await readFile(packageFile("dist", "page.css"))]],
  ]);
  const server = createServer();
  const url = await listen(server, table.port);
  const feed = new Feed(table);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });

  async function answer(request: IncomingMessage): Promise<Answer> {
    if (isForeign(request)) return json(403, { error: `The practice page answers only at ${url}.` });
    const { path, userId } = addressOf(request);
    const user = table.users.find(({ id }) => id === userId);
    const asset = assets.get(path);
    if (request.method === "GET" && asset) return asset;
    if (request.method === "GET" && user && path.startsWith("/files/"))
      return download(table, user, path.slice("/files/".length));
    if (request.method === "POST" && user && path === "/act") return act(table, feed, user, request);
    return json(404, { error: "There is no such page or user." });
  }

  server.on("request", (request, response) =>
    answer(request)
      .then(([status, type, body, headers]) =>
        response.writeHead(status, { ...GUARDS, "content-type": type, ...headers }).end(body),
      )
      .catch(() => response.destroy()),
  );
  server.on("upgrade", (request, socket, head) => {
    const { path, userId } = addressOf(request);
    const user = table.users.find(({ id }) => id === userId) ?? table.users[0];
    if (isForeign(request) || path !== "/news" || !user) refuseUpgrade(socket);
    else sockets.handleUpgrade(request, socket, head, (client) => feed.watch(client, user));
  });

  return {
    url,
    close(): Promise<void> {
      feed.close();
      return stop(server);
    },
  };
}
