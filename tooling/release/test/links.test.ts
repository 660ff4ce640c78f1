import { join } from "node:path";
import { expect, test } from "vitest";
import { brokenLinks } from "../dist/docs/links.js";
import { pages } from "../dist/docs/pages.js";
import { ROOT } from "../dist/workspace.js";

test.each(pages())("every relative link in %s resolves", (page) => {
  expect(brokenLinks(join(ROOT, page))).toEqual([]);
});
