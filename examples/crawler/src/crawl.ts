import { ReplicatedFilter } from "@maybeset/redis";
import { WindowedFilter } from "@maybeset/windowed";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Redis } from "ioredis";

/** Pages fetched at once, and so the most that a crawler's death can have fetched again. */
export const WAVE = 50;
/** A set in Redis: the URLs that have been found, and wait to be fetched. */
const FRONTIER = "frontier";

/** The pages of the same site that a page links to. */
async function linksOf(page: string): Promise<string[]> {
  const response = await fetch(page);
  if (response.status >= 500) throw new Error(`${page}: status ${response.status}`);
  const html = await response.text();
  return DomUtils.getElementsByTagName("a", parseDocument(html)).flatMap(({ attribs }) => {
    const url = URL.parse(attribs.href ?? "", page);
    if (url?.origin !== new URL(page).origin) return [];
    url.hash = "";
    return [url.href];
  });
}

/** Crawls from `home`, beside any other crawlers, and skips pages fetched in the last `windowMs`. */
export async function crawl(redis: Redis, home: string, windowMs: number): Promise<void> {
  const fetched = await ReplicatedFilter.open(redis, "fetched", {
    // A false positive is a page that is skipped, so the rate is low. No size is needed.
    create: () => new WindowedFilter({ errorRate: 1e-9, windowMs }),
  });

  async function visit(page: string): Promise<void> {
    await fetched.once(page, async () => {
      const links = await linksOf(page);
      const isFetched = await fetched.hasBatch(links);
      const fresh = links.filter((_, i) => !isFetched[i]);
      if (fresh.length > 0) await redis.sadd(FRONTIER, fresh);
    });
    // Only now, so that the pages of a crawler that dies are still there for the others.
    await redis.srem(FRONTIER, page);
  }

  try {
    await redis.sadd(FRONTIER, home);
    for (let wave = [home]; wave.length > 0; wave = await redis.srandmember(FRONTIER, WAVE)) {
      await Promise.all(wave.map(visit));
    }
  } finally {
    await fetched.close();
  }
}
