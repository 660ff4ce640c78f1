// redis://USER:PASSWORD@HOST:PORT/DB#NAME

export interface Address {
  /** As messages show it: without the user and the password. */
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly name: string;
  readonly isSecure: boolean;
  readonly username: string | undefined;
  readonly password: string | undefined;
}

/** It quotes nothing: in an address that does not parse, any part may be the password. */
const malformed = (cause: string): Error =>
  new Error(`the Redis address ${cause}: write redis://HOST:PORT/DB#NAME, in quotes for the shell`);

const UNESCAPED = "is malformed, or has a / ? # @ or % that is not percent-encoded";

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw malformed(UNESCAPED);
  }
}

export function parseAddress(text: string): Address {
  const url = URL.parse(text);
  if (!url?.hostname || url.search || url.hash.includes("@")) throw malformed(UNESCAPED);
  if (!/^\/?\d{0,9}$/.test(url.pathname)) throw malformed("needs a number for its database");
  if (url.hash === "") throw malformed("needs the filter's name after a #");
  return {
    shown: `${url.protocol}//${url.host}${url.pathname}${url.hash}`,
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    name: decode(url.hash.slice(1)),
    isSecure: url.protocol === "rediss:" || url.protocol === "valkeys:",
    username: decode(url.username) || undefined,
    password: decode(url.password) || process.env.REDISCLI_AUTH || undefined,
  };
}
