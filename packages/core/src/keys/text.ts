// Jest's jsdom hides these two globals, in a process that has them.
const source: Pick<typeof globalThis, "TextDecoder" | "TextEncoder"> =
  "TextEncoder" in globalThis ? globalThis : Object(globalThis).process.getBuiltinModule("util");

export const encoder: InstanceType<typeof TextEncoder> = new source.TextEncoder();

let decoder: InstanceType<typeof TextDecoder> | undefined;

/** The text that some bytes are the UTF-8 of, or undefined if they are no such thing. */
export function textOf(bytes: Uint8Array): string | undefined {
  decoder ??= new source.TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}
