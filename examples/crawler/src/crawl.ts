import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { DomUtils, parseDocument } from "htmlparser2";
import writeFileAtomic from "write-file-atomic";

/** Pages fetched at once, and so the most that a crash can make the crawler fetch again. */
export const WAVE = 50;

export interface Frontier {
  /** Every URL that was ever queued. Scalable, since nobody knows a site's size beforehand. */
  seen: ScalableBloomFilter;
  queue: string[];
  /** How many links led to a URL that was seen before. */
  repeats: number;
}

export async function loadFrontier(file: string): Promise<Frontier> {
  const saved = JSON.parse(await readFile(file, "utf8"));
  return { ...saved, seen: ScalableBloomFilter.fromJSON(saved.seen) };
}

function newFrontier(home: string): Frontier {
  // A false positive is a page that is never visited, so the rate is low.
  const seen = new ScalableBloomFilter({ errorRate: 1e-9, capacity: 1000 });
  seen.add(home);
  return { seen, queue: [home], repeats: 0 };
}

/** The pages of the same site that a page links to. */
async function linksOf(page: string): Promise<string[]> {
  const html = await (await fetch(page)).text();
  return DomUtils.getElementsByTagName("a", parseDocument(html)).flatMap(({ attribs }) => {
    const url = URL.parse(attribs.href ?? "", page);
    if (url?.origin !== new URL(page).origin) return [];
    url.hash = "";
    return [url.href];
  });
}

/** Crawls from `home`, or from where `file` says that it stopped, for up to `waves` waves. */
export async function crawl(home: string, file: string, waves: number): Promise<void> {
  const frontier = existsSync(file) ? await loadFrontier(file) : newFrontier(home);
  for (let wave = 0; wave < waves && frontier.queue.length > 0; wave++) {
    const links = await Promise.all(frontier.queue.splice(0, WAVE).map(linksOf));
    for (const link of links.flat()) {
      if (frontier.seen.add(link)) frontier.queue.push(link);
      else frontier.repeats++;
    }
    // One file for both: a filter that was saved without its queue would hide unvisited pages.
    await writeFileAtomic(file, JSON.stringify(frontier));
  }
}
