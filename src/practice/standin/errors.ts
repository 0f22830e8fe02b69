import type { z } from "zod";

/** Status, Discord's code, its message, and whether the request itself was at fault. */
const ERRORS = {
  "no-route": [404, 0, "404: Not Found", true],
  unauthorized: [401, 0, "401: Unauthorized", false],
  foreign: [403, 0, "403: Forbidden", false],
  "link-expired": [404, 0, "This content is no longer available.", false],
  "unknown-channel": [404, 10003, "Unknown Channel", false],
  "unknown-guild": [404, 10004, "Unknown Guild", false],
  "unknown-member": [404, 10007, "Unknown Member", false],
  "unknown-message": [404, 10008, "Unknown Message", false],
  "unknown-user": [404, 10013, "Unknown User", false],
  "unknown-webhook": [404, 10015, "Unknown Webhook", false],
  "unknown-interaction": [404, 10062, "Unknown interaction", false],
  "explicit-content": [400, 20009, "Explicit content cannot be sent to the desired recipient(s)", false],
  "dms-stopped": [403, 20026, "Your bot has been flagged by our anti-spam system for abusive behavior.", false],
  "too-large": [413, 40005, "Request entity too large", true],
  "acknowledged-twice": [400, 40060, "Interaction has already been acknowledged.", true],
  "no-access": [403, 50001, "Missing Access", false],
  "not-the-author": [403, 50005, "Cannot edit a message authored by another user", true],
  "empty-message": [400, 50006, "Cannot send an empty message", true],
  blocked: [403, 50007, "Cannot send messages to this user", false],
  "no-permission": [403, 50013, "Missing Permissions", false],
  "token-expired": [401, 50027, "Invalid Webhook Token", false],
  "invalid-recipient": [400, 50033, "Invalid Recipient(s)", false],
  "invalid-body": [400, 50035, "Invalid Form Body", true],
  "thread-archived": [400, 50083, "Thread is archived", false],
  "invalid-json": [400, 50109, "The request body contains invalid JSON.", true],
  "entry-point": [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.", false],
  "no-shared-server": [403, 50278, "Cannot send messages to this user due to having no mutual guilds", false],
  "thread-locked": [403, 160005, "Thread is locked", false],
  automod: [400, 200000, "Message was blocked by automatic moderation", false],
  "uploads-limited": [403, 400001, "Access to file uploads has been limited for this guild", false],
} as const;

export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly malformed: boolean;

  constructor(
    readonly kind: keyof typeof ERRORS,
    readonly detail = "",
  ) {
    const [status, code, message, malformed] = ERRORS[kind];
    super(message);
    this.status = status;
    this.code = code;
    this.malformed = malformed;
  }

  get body(): object {
    const errors = this.detail ? { _errors: [{ code: "STAND_IN", message: this.detail }] } : undefined;
    return { message: this.message, code: this.code, errors };
  }
}

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new ApiError("invalid-body", otherwise);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  throw new ApiError(
    "invalid-body",
    error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "),
  );
}
