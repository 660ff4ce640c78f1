// The remote reader against real servers. The sign-up example tests it in browsers.

import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startNginx } from "@maybeset/servers";
import { StaticFilter } from "@maybeset/static";
import { openFilter } from "@maybeset/static/remote";
import { afterAll, expect, onTestFinished, test } from "vitest";

const ids = (count) => new Uint32Array(count).map((_, i) => i);
const build = (count) =>
  StaticFilter.from(ids(count), { errorRate: 1e-6, seekable: true }).toBytes();
const failure = (text) =>
  expect.objectContaining({ code: "MAYBESET_HTTP", message: expect.stringContaining(text) });

const root = mkdtempSync(join(tmpdir(), "maybeset-host-"));
const bytes = build(100_000);
writeFileSync(join(root, "list"), bytes);
writeFileSync(join(root, "small"), build(3));
writeFileSync(join(root, "cut"), bytes.subarray(0, -1));
const { origin, stop } = await startNginx(
  root,
  `location /no-ranges/ { alias ${root}/; max_ranges 0; }
   location /gzip/ { alias ${root}/; gzip on; gzip_types *; }
   location = /moved { return 302 /list; }`,
);
afterAll(async () => {
  await stop();
  rmSync(root, { recursive: true });
});

test.each(["list", "moved", "gzip/list"])("nginx serves /%s by ranges", async (path) => {
  const list = await openFilter(new URL(path, origin));
  expect([await list.has(99_999), await list.has(100_000)]).toEqual([true, false]);
  expect((await list.hasBatch(ids(100_000))).includes(0)).toBe(false);
});

test("a file that nginx serves is followed when it is replaced", async () => {
  writeFileSync(join(root, "changing"), bytes);
  const list = await openFilter(`${origin}/changing`);
  for (const count of [100_001, 2]) {
    writeFileSync(join(root, "next"), build(count));
    renameSync(join(root, "next"), join(root, "changing"));
    expect([await list.has(count - 1), await list.has(count)]).toEqual([true, false]);
  }
});

test("each fault of a host is named", async () => {
  const open = (path, options) => expect(openFilter(`${origin}/${path}`, options)).rejects;
  await open("missing").toEqual(failure("answered 404"));
  await open("cut").toMatchObject({ reason: "cut-short" });
  await open("no-ranges/list").toEqual(failure("ignores Range"));
  await open("no-ranges/small").toEqual(failure("ignores Range"));
  // As a proxy would that asks for compression on the client's behalf.
  const compressing = (url) => fetch(url, { headers: { "Accept-Encoding": "gzip" } });
  await open("gzip/list", { fetch: compressing }).toEqual(failure("compresses the file, which"));
});

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

test.each([200, 206])(
  "an endless reply with status %s is refused, and hung up on",
  async (status) => {
    let hungUp: Promise<unknown>;
    const url = await serve((_, response) => {
      hungUp = once(response, "close");
      const send = () => response.write(bytes);
      response.writeHead(status).on("drain", send);
      send();
    });
    await expect(openFilter(url)).rejects.toEqual(failure("ignores Range"));
    await hungUp;
  },
);

test("a connection that is lost, before or during a reply, is an error", async () => {
  const before = await serve((request) => request.socket.destroy());
  await expect(openFilter(before)).rejects.toEqual(failure("no usable reply"));
  const during = await serve((_, response) => {
    response.writeHead(206, { "Content-Length": 16_384 });
    response.write(bytes.subarray(0, 500), () => response.socket.end());
  });
  await expect(openFilter(during)).rejects.toEqual(failure("no usable reply"));
});
