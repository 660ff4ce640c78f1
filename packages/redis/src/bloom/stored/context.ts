import type { WhenFull } from "@maybeset/core";
import type { Hasher } from "@maybeset/core/internal";
import { Connection } from "../../client/connection.js";
import type { Driver } from "../../client/driver.js";
import { KeyNames } from "./generation.js";
import { Hashers } from "./hashers.js";
import { Lanes } from "./lanes.js";
import { Pointer } from "./pointer.js";

export interface FilterSettings {
  readonly capacity: number;
  readonly errorRate: number;
  readonly hasher: Hasher;
  /** False if the option was left out, so that the stored steps apply. */
  readonly givesNormalize: boolean;
  readonly whenFull: WhenFull;
  readonly timeoutMs: number;
  readonly leaseMs: number;
}

/** Everything that the calls of one `RedisBloomFilter` share. */
export interface FilterContext {
  readonly settings: FilterSettings;
  readonly connection: Connection;
  readonly names: KeyNames;
  readonly pointer: Pointer;
  readonly hashers: Hashers;
  readonly lanes: Lanes;
}

export function createContext(
  driver: Driver,
  name: string,
  settings: FilterSettings,
): FilterContext {
  const connection = new Connection(driver, name, settings.timeoutMs);
  const names = new KeyNames(name);
  const pointer = new Pointer(connection, names.pointer);
  const hashers = new Hashers(settings.hasher, settings.givesNormalize);
  return { settings, connection, names, pointer, hashers, lanes: new Lanes() };
}
