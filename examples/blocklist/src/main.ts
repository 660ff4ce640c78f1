import prettyBytes from "pretty-bytes";
import { Blocklist } from "./blocklist.js";
import { Client } from "./client.js";
import { serve } from "./server.js";

const senders = (count: number, name: string): string[] =>
  Array.from({ length: count }, (_, i) => `${name}${i}@mail${i % 97}.example`);

const reported = senders(200_000, "offers");
const pardoned = reported.slice(0, 10_000);
const list = new Blocklist();
for (const sender of reported) list.block(sender);
for (const sender of pardoned) list.unblock(sender);
console.log(`The server blocked ${reported.length} senders, then unblocked ${pardoned.length}.`);

const server = await serve(list);
const client = await Client.connect(server.url);
const inbox = [...senders(89_500, "friend"), ...pardoned, ...reported.slice(-500)];
let spam = 0;
for (const sender of inbox) if (await client.isBlocked(sender)) spam++;
server.close();

console.log(`A client checked ${inbox.length} messages and blocked ${spam}.`);
console.log(
  `The filter saved ${inbox.length - client.requests} requests, leaving ${client.requests}. ` +
    `It is a download of ${prettyBytes(list.snapshot().length)}, ` +
    `where the list is ${prettyBytes([...list.table].join("\n").length)} of text.`,
);
