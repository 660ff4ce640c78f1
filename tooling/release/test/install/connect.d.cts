// biome-ignore lint/suspicious/noExplicitAny: the client's own types would double the time of each check
export function connect(): any;
export function pool(): { query(text: string): Promise<unknown>; end(): Promise<void> };
