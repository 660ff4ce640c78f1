import { createGuard } from "@maybeset/guard";
import { onTestFinished } from "vitest";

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

/** A guard that closes with the test. Audits are off unless asked for, so they cannot hide a fault. */
export function guardOf(filter, table, options = {}) {
  const events = [];
  const guard = createGuard({
    filter,
    keys: table.keys,
    load: table.load,
    auditRate: 0,
    onEvent: (event) => events.push(event),
    ...options,
  });
  onTestFinished(() => guard.close());
  return Object.assign(guard, { events });
}
