import { FormatError } from "../errors.js";
import { damaged } from "./envelope.js";
import { type SaveData, saveBytes } from "./save.js";

export interface FilterJSON {
  format: "maybeset";
  /** Only for people to read. Loading takes the variant from `data`. */
  variant: string;
  /** What `toBytes` gives, in base64. */
  data: string;
}

// These constants are literals, because a bundler would keep a multiplication in the page readers
// even though they never use it.
/** 380 MiB. Its base64, and some JSON around it, stay under V8's limit of about 512 MiB for a string. */
const MAX_JSON_BYTES = 398_458_880;
/** A multiple of three, so that only the last chunk's base64 is padded. */
const BASE64_CHUNK_BYTES = 6144;

export function saveJSON(data: SaveData): FilterJSON {
  const bytes = saveBytes(data, "toJSON", MAX_JSON_BYTES);
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += BASE64_CHUNK_BYTES) {
    parts.push(
      btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BASE64_CHUNK_BYTES))),
    );
  }
  return { format: "maybeset", variant: data.kind.name, data: parts.join("") };
}

/** Extracts the saved bytes from the result of `toJSON`, or from its JSON text. */
export function bytesOfJSON(json: FilterJSON | string): Uint8Array {
  let value: Partial<FilterJSON> | null;
  try {
    value = typeof json === "string" ? JSON.parse(json.trim()) : json;
  } catch (error) {
    throw new FormatError("not-a-filter", `not a filter's JSON: ${(error as Error).message}`);
  }
  if (value?.format !== "maybeset" || typeof value.data !== "string") {
    throw new FormatError(
      "not-a-filter",
      'not a filter\'s JSON: expected { format: "maybeset", data }',
    );
  }
  let binary: string;
  try {
    binary = atob(value.data);
  } catch {
    throw damaged("its data is not base64");
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
