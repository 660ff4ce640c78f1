export type { Abilities, Kind, KindOptions, Plan } from "@maybeset/core/internal";
export * from "./compare.js";
export * from "./kinds.js";
