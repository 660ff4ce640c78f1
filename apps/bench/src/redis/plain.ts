// What users would write without maybeset, on the same client.

import type { ClientName } from "@maybeset/servers";
import type { Redis } from "ioredis";
import type { RedisClientType } from "redis";

export const BITMAP = "plain:bitmap";
export const EXACT_SET = "plain:set";

export interface Plain {
  getBits(positions: number[]): Promise<unknown>;
  setBits(positions: number[]): Promise<unknown>;
  areMembers(keys: string[]): Promise<unknown>;
}

function withIoRedis(client: Redis): Plain {
  return {
    getBits: (positions) =>
      positions.reduce((all, at) => all.getbit(BITMAP, at), client.pipeline()).exec(),
    setBits: (positions) =>
      positions.reduce((all, at) => all.setbit(BITMAP, at, 1), client.pipeline()).exec(),
    areMembers: (keys) => client.smismember(EXACT_SET, keys),
  };
}

function withNodeRedis(client: RedisClientType): Plain {
  const pipeline = (commands: string[][]): Promise<unknown> =>
    commands.reduce((all, words) => all.addCommand(words), client.multi()).execAsPipeline();
  return {
    getBits: (positions) => pipeline(positions.map((at) => ["GETBIT", BITMAP, `${at}`])),
    setBits: (positions) => pipeline(positions.map((at) => ["SETBIT", BITMAP, `${at}`, "1"])),
    areMembers: (keys) => client.smIsMember(EXACT_SET, keys),
  };
}

export function plainOn(name: ClientName, client: unknown): Plain {
  return name === "ioredis"
    ? withIoRedis(client as Redis)
    : withNodeRedis(client as RedisClientType);
}

/** Sends a command that the client has no method for. */
export function commandOn(
  name: ClientName,
  client: unknown,
): (words: string[]) => Promise<unknown> {
  return name === "ioredis"
    ? (words) => (client as Redis).call(words[0], words.slice(1))
    : (words) => (client as RedisClientType).sendCommand(words);
}
