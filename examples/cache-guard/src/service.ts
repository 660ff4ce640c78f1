import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Database } from "./database.js";
import { signUp, type Users } from "./users.js";

const UNIQUE_VIOLATION = "23505";

/** GET /users/ID, and POST /users?name=NAME. */
async function answer(
  db: Database,
  users: Users,
  request: IncomingMessage,
): Promise<[number, unknown]> {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
  if (request.method === "POST" && pathname === "/users") {
    try {
      return [201, await signUp(db, users, searchParams.get("name") ?? "")];
    } catch (error) {
      if ((error as { cause?: { code?: string } }).cause?.code !== UNIQUE_VIOLATION) throw error;
      return [409, { error: "that name is taken" }];
    }
  }
  const id = /^\/users\/(\d{1,9})$/.exec(pathname)?.[1];
  const user = id === undefined ? undefined : await users.get(Number(id));
  return user ? [200, user] : [404, { error: "no such user" }];
}

export async function serve(db: Database, users: Users): Promise<Server> {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(db, users, request).catch((error): [number, unknown] => {
      console.error(error);
      return [503, { error: "try again" }];
    });
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
