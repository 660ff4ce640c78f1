import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface Site {
  home: string;
  /** How often each path was asked for. */
  visits: Map<string, number>;
  close(): void;
}

/** A site on loopback whose pages link to each other many times over. */
export async function startSite(pages: number): Promise<Site> {
  const visits = new Map<string, number>();
  const pathOf = (page: number): string => `/articles/how-things-work-part-${page % pages}`;
  const server = createServer(({ url = "" }, response) => {
    visits.set(url, (visits.get(url) ?? 0) + 1);
    const page = Number(url.split("-").at(-1));
    const links = [0, 2 * page + 1, 2 * page + 2, 7 * page, 31 * page].map(pathOf);
    links.push("#top", `${pathOf(page + 1)}#comments`, "mailto:editor@example.com");
    response.setHeader("content-type", "text/html");
    response.end(links.map((link) => `<a href="${link}">more</a>`).join("\n"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { home: `http://127.0.0.1:${port}${pathOf(0)}`, visits, close: () => server.close() };
}
