// What a file's first bytes say about it. Each signature is a pattern of bytes, with `?` for any.

export const GZIP = "\x1f\x8b";

export const BYTE_ORDER_MARKS = {
  "utf-8": "\xef\xbb\xbf",
  "utf-16le": "\xff\xfe",
  "utf-16be": "\xfe\xff",
};

interface Archive {
  readonly signature: string;
  readonly extension: string;
  /** Tells the user what kind of file it is. */
  readonly reason: string;
  /** A shell command that unpacks it to standard output. */
  readonly unpackWith?: string;
}

const packed = (format: string, extension: string, signature: string, command: string) => ({
  signature,
  extension,
  reason: `is ${format}`,
  unpackWith: command,
});

const ARCHIVES: Archive[] = [
  packed("compressed with zstd", ".zst", "\x28\xb5\x2f\xfd", "zstd -dc"),
  packed("compressed with zstd", ".zst", "P*M\x18", "zstd -dc"),
  packed("compressed with xz", ".xz", "\xfd7zXZ\0", "xz -dc"),
  packed("compressed with bzip2", ".bz2", "BZh?1AY&SY", "bzip2 -dc"),
  packed("compressed with bzip2", ".bz2", "BZh?\x17rE8P\x90", "bzip2 -dc"),
  packed("compressed with lz4", ".lz4", '\x04"M\x18', "lz4 -dc"),
  packed("a 7z archive", ".7z", "7z\xbc\xaf'\x1c", "7z e -so"),
  packed(
    "a workbook that has to be saved as CSV, or a zip archive",
    ".zip",
    "PK\x03\x04",
    "unzip -p",
  ),
  packed("a zip archive", ".zip", "PK\x05\x06", "unzip -p"),
  packed("a tar archive", ".tar", `${"?".repeat(257)}ustar\0`, "tar -xO"),
  packed("a tar archive", ".tar", `${"?".repeat(257)}ustar  \0`, "tar -xO"),
  { signature: "\xd0\xcf\x11\xe0", extension: ".xls", reason: "is a workbook: save it as CSV" },
  { signature: "PAR1\x15", extension: ".parquet", reason: "is Parquet: export it as CSV" },
];

/**
 * The signatures that are worth waiting for on a slow stream. Tar's is left out: it starts with 257
 * wildcards, so any short input would match it so far.
 */
const SHORT_SIGNATURES = [
  GZIP,
  ...Object.values(BYTE_ORDER_MARKS),
  ...ARCHIVES.map((one) => one.signature),
].filter((signature) => !signature.startsWith("?"));

function matchesSoFar(head: Uint8Array, signature: string): boolean {
  const start = head.subarray(0, signature.length);
  return start.every((byte, i) => signature[i] === "?" || signature.charCodeAt(i) === byte);
}

export const startsWith = (head: Uint8Array, signature: string): boolean =>
  head.length >= signature.length && matchesSoFar(head, signature);

/**
 * Whether more bytes could still complete a signature. It is false once there is a whole line, so
 * that a slow stream's first line is not delayed.
 */
export const mayBecomeSignature = (head: Uint8Array): boolean =>
  SHORT_SIGNATURES.some(
    (signature) => head.length < signature.length && matchesSoFar(head, signature),
  ) && !head.some((byte) => byte === 0x0a || byte === 0x0d);

export const archiveOf = (head: Uint8Array): Archive | undefined =>
  ARCHIVES.find(({ signature }) => startsWith(head, signature));
