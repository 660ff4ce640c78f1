import { Agent, get } from "node:http";

const CONNECTIONS = 64;

/** Requests each user, over many connections. Resolves to how many were answered with `status`. */
export async function flood(origin: string, ids: number[], status: number): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const statusOf = (id: number): Promise<number | undefined> =>
    new Promise((resolve, reject) => {
      get(`${origin}/users/${id}`, { agent }, (response) => {
        response.resume().on("end", () => resolve(response.statusCode));
      }).on("error", reject);
    });
  const remaining = ids.values();
  let matching = 0;
  const connection = async (): Promise<void> => {
    for (const id of remaining) if ((await statusOf(id)) === status) matching++;
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection)).finally(() => agent.destroy());
  return matching;
}
