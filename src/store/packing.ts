import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

/** Text compressed by Brotli, in base64, so that it can also stand inside JSON. A world shrinks about fifteenfold. */
export type Packed = string & { readonly brand: "Packed" };

/** Higher qualities take several times as long for a few parts in a hundred. */
const QUALITY = 4;

export function packText(text: string | Buffer): Packed {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
  };
  return brotliCompressSync(text, { params }).toString("base64") as Packed;
}

export const unpackBytes = (packed: string, maxOutputLength?: number): Buffer =>
  brotliDecompressSync(Buffer.from(packed, "base64"), { maxOutputLength });

export const packJson = (value: unknown): Packed => packText(JSON.stringify(value));

export const unpackJson = (packed: Packed): unknown => JSON.parse(unpackBytes(packed).toString());
