// The one buffer that keys are written to and hashed from. Reading a buffer whose address V8 can
// compile in is worth the copy, even for bytes that already lie somewhere else.

export const SCRATCH_BYTES: number = 96 * 1024;
/** Spare bytes at the end, which let the hash read a key's tail as whole words. */
const SPARE_BYTES = 16;

/** Hot code keeps its own constant views of this: V8 looks up an import on every use. */
export const scratch: ArrayBuffer = new ArrayBuffer(SCRATCH_BYTES + SPARE_BYTES);

const bytes = new Uint8Array(scratch);
const NOTHING = new Uint8Array(0);
let overflow: Uint8Array = NOTHING;

/** Copies bytes to the start of the scratch. What does not fit waits for `loadOverflow`. */
export function load(source: Uint8Array): void {
  const fits = source.length <= SCRATCH_BYTES;
  bytes.set(fits ? source : source.subarray(0, bytes.length));
  overflow = source.length < SCRATCH_BYTES + SPARE_BYTES ? NOTHING : source.subarray(SCRATCH_BYTES);
}

export function loadOverflow(): void {
  load(overflow);
}

/** A key that lies in the scratch, whole: a view of it, or a copy if it overflows. */
export function loaded(start: number, length: number): Uint8Array {
  if (length < bytes.length) return bytes.subarray(start, start + length);
  return new Uint8Array(overflow.buffer, overflow.byteOffset - SCRATCH_BYTES, length).slice();
}
