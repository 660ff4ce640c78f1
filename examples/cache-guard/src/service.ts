import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Users } from "./users.js";

/** GET /users/ID, and POST /users?name=NAME. */
async function answer(users: Users, request: IncomingMessage): Promise<[number, unknown]> {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
  if (request.method === "POST" && pathname === "/users") {
    return [201, await users.create(searchParams.get("name") ?? "")];
  }
  // Parsed here, so that "042" and "42" are one key for the filter as they are for the database.
  const id = /^\/users\/(\d{1,9})$/.exec(pathname)?.[1];
  const user = id === undefined ? undefined : await users.get(Number(id));
  return user ? [200, user] : [404, { error: "no such user" }];
}

export async function serve(users: Users): Promise<Server> {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(users, request).catch((error): [number, unknown] => {
      console.error(error);
      return [503, { error: "try again" }];
    });
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
