import { once } from "node:events";
import { ReplicatedFilter } from "@maybeset/redis";
import { connect, startRedis } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { afterAll, expect } from "vitest";
import { complaintOf, it as serial, text, until, urls } from "./command.js";

const it = serial.concurrent;
const PASSWORD = "p@ss/w#rd";
const server = await startRedis();
const { client, close } = await connect("ioredis", server);
await server.call("ACL", "SETUSER", "ada", "on", `>${PASSWORD}`, "~*", "+@all", "-@dangerous");
afterAll(() => {
  close();
  return server.stop();
});

const host = `127.0.0.1:${server.port}`;
const at = (name) => `redis://${host}/0#${name}`;
const linesOf = (output) => `${output}`.split("\n").filter(Boolean);

it("shells with lines in common print each once, in their own order", async ({ cli }) => {
  const state = `dedupe --state ${at("common")}`;
  const inputs = [urls(20_000), urls(20_000, 10_000).reverse(), urls(30_000, 5000)];
  const [first, , third] = await Promise.all([
    cli.ok(state, text([...inputs[0], ...inputs[0]])),
    cli.ok(`${state} -o second.txt`, text(inputs[1])),
    cli.ok(state, text(inputs[2])),
  ]);
  const outputs = [first, cli.read("second.txt"), third].map(linesOf);
  expect(outputs.flat().sort()).toEqual(urls(35_000).sort());
  for (const [i, output] of outputs.entries()) {
    const printed = new Set(output);
    expect(output).toEqual(inputs[i].filter((line) => printed.has(line)));
  }
  expect(await cli.ok(state, text(urls(35_001)))).toBe(text(urls(1, 35_000)));
  expect(cli.list()).toEqual(["second.txt"]);
});

it("add, delete, check and info share a filter with programs", async ({ cli }) => {
  const address = at("a%20list");
  expect(await cli.refused(`check ${address}`, "a\n")).toContain(`${address}: no such filter`);
  const added = JSON.parse(await cli.ok(`add ${address} -i --json`, "Ada\nADA\ngrace\n"));
  expect(added).toMatchObject({ lines: 3, added: 2, variant: "cuckoo" });
  const filter = await ReplicatedFilter.open(client, "a list");
  expect(await filter.addBatch(["ada", "alan"])).toEqual(Uint8Array.of(0, 1));
  await filter.close();
  await cli.ok(`delete ${address}`, "Grace\n");
  await cli.refused(`delete ${address}`, Buffer.from("alan\n\xff\n", "latin1"));
  expect(await cli.ok(`check ${address}`, "aDa\ngrace\nAlan\n")).toBe("aDa\nAlan\n");
  expect((await cli.run(`check -v ${address}`, "ada\n")).status).toBe(1);
  expect(await cli.ok(`info ${address}`)).toMatch(/keys, estimated\W+2 /);
});

it("flags that disagree with the stored filter are refused", async ({ cli }) => {
  cli.write("secret", "0123456789abcdef");
  const state = `dedupe --state ${at("flags")}`;
  expect(await cli.ok(`${state} --secret-file secret --window 1h`, "a\na\n")).toBe("a\n");
  const create = () => new BloomFilter({ capacity: 10, errorRate: 0.01 });
  await (await ReplicatedFilter.open(client, "small", { create })).close();
  const refusals = {
    [state]: "give its file with --secret-file",
    [`${state} --secret-file secret --window 2h`]: "a window of 1h",
    [`${state} --secret-file secret --trim`]: "without --trim",
    [`delete ${at("small")}`]: "standard filters cannot delete",
    [`add ${at("small")}`]: "is full",
  };
  for (const [line, cause] of Object.entries(refusals)) {
    expect(await cli.refused(line, text(urls(1000)))).toContain(cause);
  }
});

it("the lines that a killed shell had not written come out of another", async ({ cli }) => {
  const state = `dedupe --state ${at("killed")}`;
  const all = urls(50_000);
  cli.write("all.txt", text(all));
  // Nobody reads its output, so it stalls in the middle of a batch.
  const stalled = cli.spawn(`${state} all.txt`);
  await once(stalled.stdout, "readable");
  const other = cli.ok(`${state} all.txt`);
  stalled.kill("SIGKILL");
  const written = linesOf(Buffer.concat(await stalled.stdout.toArray()));
  const printed = new Set([...written, ...linesOf(await other)]);
  expect(all.filter((line) => !printed.has(line))).toEqual([]);
});

it("lines that a reader left unread are not remembered", async ({ cli }) => {
  const state = `dedupe --state ${at("head")}`;
  cli.write("all.txt", text(urls(50_000)));
  const result = await cli.shell(`maybeset ${state} all.txt | head -n 1`);
  expect(complaintOf(result)).toContain("the reader closed the pipe");
  expect(await cli.ok(`${state} all.txt`)).toBe(text(urls(50_000)));
});

it("a stream is remembered as it goes, through a flush and up to Ctrl-C", async ({
  cli,
  onTestFinished,
}) => {
  const own = await startRedis();
  onTestFinished(() => own.stop());
  const address = `redis://127.0.0.1:${own.port}#stream`;
  const child = cli.start(`dedupe --state ${address}`);
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  child.stdin.write("a\nb\n");
  await until(async () => (await cli.run(`check ${address}`, "a\nb\n")).stdout === "a\nb\n");
  await own.restart("empty");
  child.stdin.write("a\nc\n");
  await until(() => output.includes("c"));
  child.kill("SIGINT");
  expect(await child.result).toMatchObject({ signal: "SIGINT", stdout: "a\nb\nc\n" });
  expect(await cli.ok(`check ${address}`, "a\nb\nc\nd\n")).toBe("a\nb\nc\n");
});

it.for(["SIGINT", "SIGKILL"])("after %s, the next run adds to -o", async (signal, { cli }) => {
  const line = `dedupe --state ${at(signal)} -o out`;
  const child = cli.start(line);
  child.stdin.write("a\nb\n");
  await until(async () => (await cli.run(`check ${at(signal)}`, "b\n")).status === 0);
  child.kill(signal);
  await child.result;
  await cli.ok(`${line} --repeats repeats`, "a\nb\nc\n");
  expect([`${cli.read("out")}`, `${cli.read("repeats")}`]).toEqual(["a\nb\nc\n", "a\nb\n"]);
  expect(cli.list()).toEqual(["out", "repeats"]);
});

it("the password is taken from the address or REDISCLI_AUTH, and never printed", async ({
  cli,
}) => {
  const encoded = encodeURIComponent(PASSWORD);
  await cli.ok(`add redis://ada:${encoded}@${host}/3#private`, "a\n");
  const byName = `valkey://ada@${host}/3#private`;
  expect(await cli.ok(`check ${byName}`, "a\n", { REDISCLI_AUTH: PASSWORD })).toBe("a\n");
  expect(await server.call("EXISTS", "maybeset:replicated:{private}")).toBe(0);

  const refusals = {
    [`info redis://ada:p4ss@${host}#private`]: "REDISCLI_AUTH",
    [`info redis://ada:${encoded}@${host}/99#private`]: "DB index is out of range",
    [`info redis://ada:${encoded}@${host}/3`]: "name after a #",
    [`info redis://ada:${PASSWORD}@${host}#private`]: "percent-encoded",
    [`info redis://${host}?password=p4ss#private`]: "malformed",
    [`dedupe --state redis+sentinel://ada:p4ss@${host}/main`]: "valkey:// or valkeys://",
    [`dedupe --state postgres://${host}/db?password=p4ss`]: "only --state, add",
    [`check https://ada:${PASSWORD}@${host}/f`]: "only --state, add",
    [`dedupe -o amqp://:p4ss@${host}`]: "only --state, add",
    [`dedupe --stat=valkeys://ada:p4ss@${host}`]: "unknown option",
    [`build -o redis://ada:${encoded}@${host}#private`]: "made by add",
    [`dedupe redis://ada:${PASSWORD}@${host}#private`]: "only --state, add",
    [`merge redis://ada:${encoded}@${host}#private -o all.bloom`]: `${host}#private: only --state`,
  };
  for (const [line, cause] of Object.entries(refusals)) {
    const complaint = await cli.refused(line, "a\n");
    expect(complaint).toContain(cause);
    expect(complaint).not.toMatch(/p4ss|p@ss|p%40|w#rd|w%23/);
  }
});

it("a server that is down is reported at once", async ({ cli }) => {
  const gone = await startRedis();
  await gone.stop();
  const address = `redis://127.0.0.1:${gone.port}#seen`;
  expect(await cli.refused(`dedupe --state ${address}`, "a\n")).toContain("ECONNREFUSED");
  expect(await cli.refused(`info valkeys://ada:p4ss@127.0.0.1:${gone.port}#seen`)).toContain(
    `: valkeys://127.0.0.1:${gone.port}#seen: connect ECONNREFUSED`,
  );
});
