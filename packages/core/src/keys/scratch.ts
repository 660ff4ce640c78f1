// The scratch is the one buffer that keys are written to and hashed from. V8 compiles its address
// into the code, which saves more time than it costs to copy in a key that is already bytes.

export const SCRATCH_BYTES: number = 96 * 1024;
/** Spare bytes at the end, which let the hash read a key's tail as whole words. */
const SPARE_BYTES = 16;
/** Where a second area of the same size starts. A row is copied there without its needless quotes. */
export const ROW_START: number = SCRATCH_BYTES + SPARE_BYTES;

/**
 * Hot code makes its own constant views of this buffer, because V8 looks up an import on every use.
 */
export const scratch: ArrayBuffer = new ArrayBuffer(2 * ROW_START);

const bytes = new Uint8Array(scratch, 0, ROW_START);
const NOTHING = new Uint8Array(0);
let overflow: Uint8Array = NOTHING;

/** Copies bytes to the start of the scratch. Any that do not fit are kept for `loadOverflow`. */
export function load(source: Uint8Array): void {
  const fits = source.length <= SCRATCH_BYTES;
  bytes.set(fits ? source : source.subarray(0, bytes.length));
  overflow = source.length < bytes.length ? NOTHING : source.subarray(SCRATCH_BYTES);
}

/** Loads the next part of a long key. The hash functions call it at the end of the scratch. */
export function loadOverflow(): void {
  load(overflow);
}

/**
 * Returns all the bytes of a loaded key: a view of the scratch, or a copy if the key overflows it.
 */
export function loaded(start: number, length: number): Uint8Array {
  if (length < bytes.length) return bytes.subarray(start, start + length);
  return new Uint8Array(overflow.buffer, overflow.byteOffset - SCRATCH_BYTES, length).slice();
}
