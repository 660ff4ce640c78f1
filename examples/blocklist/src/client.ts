import { type FilterReader, readFilter } from "@maybeset/static/reader";

/** A mail client. It knows of the senders that were blocked when it connected. */
export class Client {
  /** How often it had to ask the server. */
  requests = 0;
  readonly filter: FilterReader;
  readonly #server: string;

  private constructor(server: string, filter: FilterReader) {
    this.#server = server;
    this.filter = filter;
  }

  static async connect(server: string): Promise<Client> {
    const response = await fetch(`${server}/filter`);
    return new Client(server, readFilter(await response.arrayBuffer()));
  }

  async isBlocked(sender: string): Promise<boolean> {
    if (!this.filter.has(sender)) return false;
    // "Maybe" is no ground for dropping mail.
    this.requests++;
    const response = await fetch(`${this.#server}/blocked?${new URLSearchParams({ sender })}`);
    return response.json();
  }
}
