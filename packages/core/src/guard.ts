// What the guard and the Redis filter share. For maybeset's own packages.

export * from "./guard/port.js";
export * from "./guard/source.js";
