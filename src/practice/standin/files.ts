import { createHmac, randomBytes } from "node:crypto";
import { extname } from "node:path";
import { ApiError } from "./errors.ts";
import type { Attachment, Upload } from "./model.ts";
import type { World } from "./world.ts";

const LINK_LIFE_S = 24 * 60 * 60;
const TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".txt", "text/plain; charset=utf-8"],
  [".csv", "text/csv; charset=utf-8"],
  [".json", "application/json; charset=utf-8"],
]);

export const contentTypeOf = (name: string): string =>
  TYPES.get(extname(name).toLowerCase()) ?? "application/octet-stream";

/** Attachments, behind signed links that expire as Discord's do. */
export class Files {
  private readonly kept = new Map<string, Attachment>();
  private readonly secret = randomBytes(32);

  constructor(
    private readonly world: World,
    private readonly origin: string,
  ) {}

  /** The attachment's own `url` never expires, and it is served only once it is kept. */
  make(upload: Upload, description?: string, id = this.world.ids.next()): Attachment {
    const name = upload.name.replaceAll(" ", "_").replace(/[^\w.-]/g, "") || "unknown";
    return { id, name, description, bytes: upload.bytes, url: this.link({ id, name }, "ffffffffff") };
  }

  keep(files: readonly Attachment[]): void {
    for (const file of files) this.kept.set(file.id, file);
  }

  drop(files: readonly Attachment[]): void {
    for (const file of files) this.kept.delete(file.id);
  }

  freshLink(file: Attachment): string {
    return this.link(file, (Math.floor(this.world.now() / 1000) + LINK_LIFE_S).toString(16));
  }

  download(url: URL): Attachment {
    const file = this.kept.get(url.pathname.split("/")[2] ?? "");
    const expiry = url.searchParams.get("ex") ?? "";
    const signed = file && url.searchParams.get("hm") === this.sign(file.id, expiry);
    if (!signed || Number.parseInt(expiry, 16) * 1000 < this.world.now()) throw new ApiError("link-expired");
    return file;
  }

  private link({ id, name }: { id: string; name: string }, expiry: string): string {
    return `${this.origin}/attachments/${id}/${name}?ex=${expiry}&hm=${this.sign(id, expiry)}`;
  }

  private sign(id: string, expiry: string): string {
    return createHmac("sha256", this.secret).update(`${id} ${expiry}`).digest("hex");
  }
}
