import { join } from "node:path";
import { ROOT } from "@maybeset/build/workspace";
import { expect, test } from "vitest";
import { brokenLinks } from "../dist/docs/links.js";
import { pages } from "../dist/docs/pages.js";

test.each(pages())("every relative link in %s resolves", (page) => {
  expect(brokenLinks(join(ROOT, page))).toEqual([]);
});
