import { openSync } from "node:fs";
import { aboutFile } from "../failure.js";
import { FileOutput, type Output } from "../output/output.js";

/**
 * The file of -o, put in place with its first records and added to from then on. Other shells wait
 * for the keys that are not written out yet, so they must not stay in a draft until the end.
 */
export class GrowingFile implements Output {
  readonly isFile = true;
  readonly #path: string;
  #output: Output;

  constructor(path: string, draft: Output) {
    this.#path = path;
    this.#output = draft;
  }

  async write(bytes: Uint8Array): Promise<void> {
    const output = this.#output;
    await output.write(bytes);
    if (!output.isDraft || bytes.length === 0) return;
    await output.sync();
    await output.end();
    try {
      this.#output = new FileOutput(openSync(this.#path, "a"), this.#path);
    } catch (error) {
      throw aboutFile(this.#path, error);
    }
  }

  sync(): Promise<void> {
    return this.#output.sync();
  }

  end(): Promise<void> {
    return this.#output.end();
  }
}
