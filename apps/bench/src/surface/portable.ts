// The contests that run anywhere, and need no catalogue. Bundled, this is what the browser's page loads.

import { type Contests, hold, type Outcome } from "./contest.js";
import { FILTER_CONTESTS } from "./filter-contests.js";
import { KEY_CONTESTS } from "./key-contests.js";
import { OPTION_CONTESTS } from "./option-contests.js";

export const PORTABLE_CONTESTS: Contests = {
  ...KEY_CONTESTS,
  ...OPTION_CONTESTS,
  ...FILTER_CONTESTS,
};

export function holdNamed(name: string): Promise<Outcome> {
  return hold(PORTABLE_CONTESTS[name]());
}
