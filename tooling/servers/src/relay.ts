import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST } from "./daemon.js";

/** A stretch of network in front of a local server, which a test can break. */
export interface Relay {
  readonly port: number;
  /** Where new connections go. */
  target: number;
  /** What becomes of traffic: it passes, only the replies are lost, or connections are refused. */
  mode: "pass" | "lose-replies" | "refuse";
  /** If set, replies are lost from the first request that holds this text. */
  loseRepliesAfter?: string;
  /** How long each reply is held back. */
  latencyMs: number;
  /** Drops every open connection. */
  cut(): void;
  stop(): Promise<void>;
}

export async function startRelay(target: number): Promise<Relay> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (near) => {
    if (relay.mode === "refuse") return void near.destroy();
    const far = connect({ port: relay.target, host: HOST, noDelay: true });
    near.pipe(far);
    near.on("data", (chunk) => {
      if (relay.loseRepliesAfter && chunk.includes(relay.loseRepliesAfter))
        relay.mode = "lose-replies";
    });
    // TCP never skips ahead, so a connection that has lost one reply loses all the rest.
    let deaf = false;
    let delivered: Promise<unknown> = Promise.resolve();
    far.on("data", (chunk) => {
      deaf ||= relay.mode === "lose-replies";
      if (deaf) return;
      const due = relay.latencyMs > 0 && sleep(relay.latencyMs);
      delivered = Promise.all([delivered, due]).then(() => near.write(chunk));
    });
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => {
        sockets.delete(socket);
        near.destroy();
        far.destroy();
      });
    }
  });
  await once(server.listen(0, HOST), "listening");
  const relay: Relay = {
    port: (server.address() as AddressInfo).port,
    target,
    mode: "pass",
    latencyMs: 0,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    async stop() {
      relay.cut();
      await once(server.close(), "close");
    },
  };
  return relay;
}
