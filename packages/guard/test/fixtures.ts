import { createGuard } from "@maybeset/guard";
import { afterAll } from "vitest";

const closers = [];

/** Tests run side by side, so what they open is closed when their file ends, the last first. */
export function closeLater(close) {
  closers.push(close);
}

afterAll(async () => {
  for (const close of closers.toReversed()) await close();
});

export async function own(starting) {
  const started = await starting;
  closeLater(() => started.stop());
  return started;
}

/** A promise with its `resolve` beside it. */
export function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A table in memory. A load reads its row at once, and then waits for `hold` if that is set. */
export function tableOf(count) {
  const rows = new Map(Array.from({ length: count }, (_, id) => [`${id}`, { id }]));
  const table = {
    rows,
    loads: 0,
    scans: 0,
    hold: undefined,
    keys() {
      table.scans++;
      return [...rows.keys()];
    },
    async load(id) {
      table.loads++;
      const row = rows.get(`${id}`) ?? null;
      await table.hold;
      return row;
    },
    save: (id, row = { id }) => void rows.set(`${id}`, row),
  };
  return table;
}

/** Audits, which could hide a fault, are off unless asked for. A busy machine is no slow filter. */
export function guardOf(filter, table, options = {}) {
  const events = [];
  const guard = createGuard({
    filter,
    keys: table.keys,
    load: table.load,
    auditRate: 0,
    maxFilterWaitMs: 30_000,
    onEvent: (event) => events.push(event),
    ...options,
  });
  closeLater(() => guard.close());
  return Object.assign(guard, { events });
}
