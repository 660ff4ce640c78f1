import type { Driver } from "./client.js";
import { Connection } from "./connection.js";
import { KeyNames } from "./generation.js";
import { Lanes } from "./lanes.js";
import type { Settings } from "./options.js";
import { Pointer } from "./pointer.js";

/** One client's way to one filter. */
export interface Store {
  readonly settings: Settings;
  readonly connection: Connection;
  readonly names: KeyNames;
  readonly pointer: Pointer;
  readonly lanes: Lanes;
}

export function openStore(driver: Driver, name: string, settings: Settings): Store {
  const connection = new Connection(driver, name, settings.timeoutMs);
  const names = new KeyNames(name);
  const pointer = new Pointer(connection, names.pointer);
  return { settings, connection, names, pointer, lanes: new Lanes() };
}
