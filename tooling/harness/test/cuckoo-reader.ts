// A reader of cuckoo and windowed files that follows docs/specs/file-format.md line by line, and shares no code
// with them.

import { hash128, readHeader } from "@maybeset/core";

const u32 = (x) => BigInt.asUintN(32, x);
const fold = (x, m) => u32((x ^ (x >> 16n)) * m);
const low = (x, bits) => BigInt.asUintN(Number(bits), x);
const mod = (x, m) => ((x % m) + m) % m;

export function shapeOf(n, p) {
  let columns = Math.ceil((n / 0.95 + 3 * Math.sqrt(n)) / 4);
  let levels = 0;
  while (columns > 128) [columns, levels] = [Math.ceil(columns / 2), levels + 1];
  let bits = 2;
  while (n / ((255 * columns * 2 ** (levels + bits)) / 2) > p) bits += 2;
  const cellBits = Math.min(Math.max(levels - 8, 0), 11);
  const extraBits = 8 * Math.floor((bits - 2) / 8);
  return [columns, cellBits, levels - cellBits, bits - extraBits, extraBits];
}

export function fingerprintOf(key, seed, shape) {
  const [columns, cellBits, rowBits, spareBits, extraBits] = shape.map(BigInt);
  const [h0, h1, h2] = [...hash128(key, seed)].map(BigInt);
  const mixed = fold(u32(fold(h1, 0x85ebca6bn) + h0), 0xc2b2ae35n);
  const tag = 1n + ((low(mixed, 16) * 255n) >> 16n);
  const column = ((mixed >> 16n) * columns) >> 16n;
  const word = h1 >> (32n - cellBits - rowBits - spareBits);
  const altWord = word ^ low((u32(tag * 0x9e3779b1n) >> 16n) | 1n, rowBits + 2n);
  const altColumn = mod((((u32(tag * 0x85ebca6bn) >> 16n) * columns) >> 16n) - column, columns);
  return {
    tag,
    extra: low(fold(mixed, 0x9e3779b1n) + h2, extraBits),
    cell: word >> (rowBits + spareBits),
    forms: [
      [word, column],
      [altWord, altColumn],
    ],
  };
}

/** The value and the epoch that go with a fingerprint, if the table has it. */
function lookUp(table, valueBits, shape, { tag, extra, cell, forms }) {
  const [columns, , rowBits, spareBits, extraBits] = shape;
  const { start, end, level, epoch, bytes } = table.find(({ end }) => cell < end);
  const remainderBits = Math.ceil(Math.log2(end - start)) + rowBits + spareBits - level;
  const even = remainderBits + (remainderBits % 2);
  const widths = [8, valueBits, even === 30 ? 32 : even, extraBits];
  const bucketBytes = widths.reduce((a, b) => a + b) / 2;
  for (const [word, column] of forms) {
    const at = 16 + (Number(low(word, level)) * columns + Number(column)) * bucketBytes;
    let bits = bytes
      .subarray(at, at + bucketBytes)
      .reduceRight((x, b) => (x << 8n) | BigInt(b), 0n);
    const take = (width) => {
      const field = low(bits, width);
      bits >>= BigInt(width);
      return field;
    };
    const [tags, values, remainders, extras] = widths.map((w) => [w, w, w, w].map(take));
    const remainder = low(word >> BigInt(level), remainderBits);
    const slot = tags.findIndex(
      (t, i) => t === tag && low(remainders[i], remainderBits) === remainder && extras[i] === extra,
    );
    if (slot >= 0) return { value: Number(values[slot]), epoch };
  }
}

export function read(file) {
  const { seed, parameters, headerBytes, sectionWords } = readHeader(file);
  const shape = parameters[16];
  const tables = [];
  let [at, start] = [headerBytes, 0];
  for (const words of sectionWords) {
    const bytes = Buffer.from(file.subarray(at, at + 4 * words));
    const [end, level, epoch] = [bytes.readInt32LE(0), bytes.readInt32LE(4), bytes.readDoubleLE(8)];
    if (start === 0) tables.push([]);
    tables.at(-1).push({ start, end, level, epoch, bytes });
    [at, start] = [at + bytes.length, end % 2 ** shape[1]];
  }
  const find = (table, valueBits, key) =>
    table && lookUp(table, valueBits, shape, fingerprintOf(key, seed, shape));
  return {
    count: (key) => (find(tables[0], 0, key) ? 1 + (find(tables[1], 32, key)?.value ?? 0) : 0),
    hasAt(key, time) {
      const [windowMs, latest] = parameters[17];
      const slot = find(tables[0], 4, key);
      const present = Math.max(Math.floor((time * 8) / windowMs), latest);
      return !!slot && slot.epoch + mod(slot.value - slot.epoch, 16) >= present - 8;
    },
  };
}
