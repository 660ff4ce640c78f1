import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Blocklist } from "./blocklist.js";

/** Serves `/filter`, and the exact answer at `/blocked?sender=`. */
export async function serve(list: Blocklist): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? "", "http://localhost");
    const sender = url?.searchParams.get("sender") ?? "";
    if (url?.pathname === "/filter") response.end(list.snapshot());
    else if (url?.pathname === "/blocked") response.end(JSON.stringify(list.table.has(sender)));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, close: () => server.close() };
}
