import { RESTJSONErrorCodes, type RequestData } from "discord.js";
import { log, traceOf } from "../platform/log.ts";
import type { Service } from "../service/service.ts";
import { isForGood } from "./history.ts";
import { type Page, requestOf, withoutFiles } from "./pages.ts";

const FILE_REFUSED: unknown[] = [
  RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild,
  RESTJSONErrorCodes.ExplicitContentCannotBeSentToTheDesiredRecipient,
  RESTJSONErrorCodes.FileUploadedExceedsMaximumSize,
  RESTJSONErrorCodes.InvalidFileUploaded,
  RESTJSONErrorCodes.ProvidedFileIsInvalid,
];

const isAboutFile = (error: unknown): boolean =>
  isForGood(error) && (FILE_REFUSED.includes(error.code) || error.status === 413);

export type PictureSource = Pick<Service, "skipPicture" | "storedPicture">;

/** Where a picture cannot be drawn, or Discord refuses a file, the words still go out. */
export async function sendPage<T>(
  page: Page,
  more: object,
  pictures: PictureSource,
  send: (request: RequestData) => Promise<T>,
): Promise<T> {
  let request: RequestData | undefined;
  try {
    request = await requestOf(page, more, pictures.skipPicture, pictures.storedPicture);
    return await send(request);
  } catch (error) {
    if (page.files.length === 0 || (request && !isAboutFile(error))) throw error;
    if (request) log.warn(traceOf(error), "a picture or file could not be sent, so its message goes without it");
    else log.error(traceOf(error), "a picture could not be drawn, so its message goes without it");
    return send(await requestOf(withoutFiles(page), more));
  }
}
