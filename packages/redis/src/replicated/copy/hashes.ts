/** The hashes, of four words each, whose answer is `wanted`. */
export function pickHashes(words: Int32Array, answers: Uint8Array, wanted: number): Int32Array {
  const picked = new Int32Array(words.length);
  let used = 0;
  for (let i = 0; i < answers.length; i++) {
    if (answers[i] !== wanted) continue;
    for (let word = 4 * i; word < 4 * i + 4; word++) picked[used++] = words[word];
  }
  return picked.subarray(0, used);
}
