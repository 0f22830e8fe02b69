import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { ApiError, demand } from "./errors.ts";
import { contentTypeOf, type Files } from "./files.ts";
import { isForeign, readBody } from "./loopback.ts";
import { MAX_FILE_BYTES, MAX_REQUEST_BYTES } from "./message-limits.ts";
import type { Fault, FaultPicker, Upload } from "./model.ts";
import { checkAgainstOpenApi } from "./openapi.ts";
import type { Call, Handler } from "./routes.ts";

const PREFIX = "/api/v10";
const KEPT_REQUESTS = 10_000;
const RETRY_AFTER_S = 0.01;

interface Answer {
  status: number;
  body?: object | undefined;
  headers?: OutgoingHttpHeaders;
}

const RATE_LIMITED: Answer = {
  status: 429,
  body: { message: "You are being rate limited.", retry_after: RETRY_AFTER_S, global: false },
  headers: {
    "retry-after": String(RETRY_AFTER_S),
    "x-ratelimit-remaining": 0,
    "x-ratelimit-reset-after": RETRY_AFTER_S,
    "x-ratelimit-scope": "user",
  },
};
const SERVER_ERROR: Answer = { status: 500, body: { message: "500: Internal Server Error", code: 0 } };
const FAULTS: Record<Exclude<Fault, "lost-answer" | "closed-socket">, Answer> = {
  429: RATE_LIMITED,
  500: SERVER_ERROR,
  503: { status: 503, body: Buffer.from("upstream connect error"), headers: { "content-type": "text/plain" } },
  "invalid-body": { status: 400, body: { message: "Invalid Form Body", code: 50035 } },
  401: { status: 401, body: { message: "401: Unauthorized", code: 0 } },
  "proxy-403": { status: 403, body: Buffer.from("<h1>Access denied</h1>"), headers: { "content-type": "text/html" } },
  filtered: { status: 400, body: { message: "Message blocked by harmful links filter", code: 240000 } },
};

function parseJson(text: string): unknown {
  try {
    return text === "" ? {} : JSON.parse(text);
  } catch {
    throw new ApiError("invalid-json");
  }
}

async function parseCall(bytes: Buffer<ArrayBuffer> | undefined, type = ""): Promise<Omit<Call, "query">> {
  if (!bytes) throw new ApiError("too-large", "The request is above 25 MiB");
  const uploads = new Map<string, Upload>();
  if (!type.startsWith("multipart/form-data")) return { body: parseJson(String(bytes)), uploads };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData().catch(() => undefined);
  demand(form, "The multipart body cannot be read");
  for (const [key, file] of form) {
    if (typeof file === "string") continue;
    const index = /^files\[(\d+)\]$/.exec(key)?.[1];
    demand(index, `${key}: a file's field is named files[n]`);
    if (file.size > MAX_FILE_BYTES) throw new ApiError("too-large", `${file.name} is above 10 MiB`);
    uploads.set(index, { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get("payload_json") ?? "")), uploads };
}

/** HTTP itself: who may ask, bodies, injected faults, and the record of requests. */
export class Rest {
  readonly requests: { method: string; path: string; status: number }[] = [];
  pickFault: FaultPicker | undefined;
  private readonly routes: { method: string; name: string; pattern: RegExp; handler: Handler }[];
  /** Acknowledgements whose answer was lost: the client's retry is no fault of the bot's. */
  private readonly lost = new Set<string>();

  constructor(
    routes: Record<string, Handler>,
    private readonly files: Files,
    private readonly token: string,
    private readonly violations: string[],
    private readonly now: () => number,
  ) {
    this.routes = Object.entries(routes).map(([key, handler]) => {
      const [method = "", name = ""] = key.split(" ");
      return { method, name, handler, pattern: new RegExp(`^${name.replace(/\{\w+\}/g, "([^/]+)")}$`) };
    });
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    const method = request.method ?? "GET";
    const path = url.pathname.replace(PREFIX, "").replaceAll("%40", "@");
    const bytes = await readBody(request, MAX_REQUEST_BYTES);
    const fault = this.pickFault?.({ method, path, body: String(bytes) });
    if (fault === "closed-socket") return void request.socket.end();
    response.setHeader("date", new Date(this.now()).toUTCString());
    const { status, body, headers } =
      fault && fault !== "lost-answer"
        ? FAULTS[fault]
        : await this.answer(request, url, path, bytes).catch((error: unknown) => this.refuse(method, path, error));
    if (this.requests.push({ method, path, status }) > KEPT_REQUESTS) this.requests.shift();
    if (fault === "lost-answer") {
      if (path.endsWith("/callback")) this.lost.add(path);
      request.socket.resetAndDestroy();
    } else if (!body) response.writeHead(status).end();
    else
      response
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }

  private async answer(
    request: IncomingMessage,
    url: URL,
    path: string,
    bytes: Buffer<ArrayBuffer> | undefined,
  ): Promise<Answer> {
    if (isForeign(request)) throw new ApiError("foreign");
    if (request.method === "GET" && path.startsWith("/attachments/")) {
      const file = this.files.download(url);
      return {
        status: 200,
        body: file.bytes,
        headers: { "content-type": contentTypeOf(file.name), "content-length": file.bytes.length },
      };
    }
    const tokenInPath = /^\/(interactions|webhooks)\//.test(path);
    if (!tokenInPath && request.headers.authorization !== `Bot ${this.token}`) throw new ApiError("unauthorized");
    const route = this.routes.find(({ method, pattern }) => method === request.method && pattern.test(path));
    if (!route || !url.pathname.startsWith(PREFIX)) throw new ApiError("no-route", "The stand-in has no such route");
    const call = await parseCall(bytes, request.headers["content-type"]);
    await checkAgainstOpenApi(route.method, route.name, call.body);
    const body = route.handler({ ...call, query: url.searchParams }, ...(route.pattern.exec(path)?.slice(1) ?? []));
    return { status: body ? 200 : 204, body };
  }

  private refuse(method: string, path: string, error: unknown): Answer {
    if (!(error instanceof ApiError)) {
      this.violations.push(`${method} ${path}: the stand-in failed: ${error instanceof Error ? error.stack : error}`);
      return SERVER_ERROR;
    }
    const retried = error.kind === "acknowledged-twice" && this.lost.has(path);
    if (error.malformed && !retried)
      this.violations.push(`${method} ${path}: ${error.code} ${error.message} ${error.detail}`.trim());
    return { status: error.status, body: error.body };
  }
}
