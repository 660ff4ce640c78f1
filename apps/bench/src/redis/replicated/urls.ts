export const BATCH_KEYS = 1000;

/** Short URLs, as flat strings like those that a program reads from a file or a socket. */
export function urlsOf(ids: number[]): string[] {
  return JSON.parse(JSON.stringify(ids.map((id) => `https://example.com/items/${id}`)));
}

export const idsFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => first + i);
