import { dollarQuoted } from "./names.js";

/** A function that only the set-up's other functions call. It runs with their settings. */
export function helper(signature: string, body: string): string {
  return `create function ${signature} language plpgsql stable as ${dollarQuoted(body)};`;
}

/** A function that runs with its owner's rights, and finds names only in the set-up's schema. */
export function entryPoint(signature: string, attributes: string, body: string): string {
  return `create function ${signature}
language plpgsql security definer set search_path from current
${attributes} as ${dollarQuoted(body)};`;
}

/** Shorter than PostgreSQL's wait for a deadlock, so that a follower gives way to a migration. */
export const GIVE_WAY = "set lock_timeout = '500ms'";
