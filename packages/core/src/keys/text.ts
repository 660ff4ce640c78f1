// Jest's jsdom environment hides these two globals, so there they are taken from `node:util`.
const source: Pick<typeof globalThis, "TextDecoder" | "TextEncoder"> =
  "TextEncoder" in globalThis ? globalThis : Object(globalThis).process.getBuiltinModule("util");

export const encoder: InstanceType<typeof TextEncoder> = new source.TextEncoder();

let decoder: InstanceType<typeof TextDecoder> | undefined;

/** Decodes UTF-8, or returns undefined if the bytes are not valid UTF-8. */
export function textOf(bytes: Uint8Array): string | undefined {
  decoder ??= new source.TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}
