import { isIP } from "node:net";
import { Redis } from "ioredis";
import type { Address } from "./address.js";

/** How long a run waits for Redis, at its start or after a break. */
export const PATIENCE_MS = 10_000;
const RETRY_MS = 100;

/** Fails at once if Redis refuses. After that, the client reconnects by itself. */
export async function connect(address: Address): Promise<Redis> {
  const { host, port, db, username, password, isSecure } = address;
  const client = new Redis({
    ...{ host, port, db, username, password },
    ...(isSecure && { tls: isIP(host) ? {} : { servername: host } }),
    // An ACL need not allow HELLO, CLIENT or INFO.
    protocol: 2,
    disableClientInfo: true,
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    // After a failover, the host's name leads to the new primary.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
  });
  try {
    await new Promise((resolve, reject) => {
      // A database that cannot be selected is only an event, and the client would go on in 0.
      client.on("error", reject).once("ready", resolve);
      client.once("close", () => reject(new Error("the server closed the connection")));
      const silence = new Error(`no answer in ${PATIENCE_MS / 1000} seconds`);
      setTimeout(reject, PATIENCE_MS, silence).unref();
    });
    return client;
  } catch (error) {
    client.disconnect();
    throw error;
  }
}
