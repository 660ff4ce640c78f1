import Table from "cli-table3";

/** The benchmark's table. Its ids are the even numbers from 2 up. */
export const USERS = { table: "users", column: "id" };

export function report(title: string, head: string[], rows: string[][]): string {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(...rows);
  return `\n${title}\n${table}`;
}

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Has each caller repeat `call` for about this long. Gives the number of calls, and their rate. */
export async function flood(
  callers: number,
  ms: number,
  call: () => Promise<unknown>,
): Promise<{ calls: number; perSecond: number }> {
  let calls = 0;
  let isOver = false;
  setTimeout(() => (isOver = true), ms);
  const caller = async (): Promise<void> => {
    for (; !isOver; calls++) await call();
  };
  const seconds = await secondsFor(() => Promise.all(Array.from({ length: callers }, caller)));
  return { calls, perSecond: calls / seconds };
}
