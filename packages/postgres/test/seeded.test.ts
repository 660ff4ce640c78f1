import { beforeAll, expect, test } from "vitest";
import { collectWarnings } from "./database.js";
import { seededRun } from "./seeded-run.js";

beforeAll(collectWarnings);

test("no committed key is absent, through kills, a crash and a failover", async () => {
  const { asked, absent, sure, kills } = await seededRun(1, 40);
  expect(absent).toBe(0);
  expect(sure).toBeGreaterThan(asked / 3);
  expect(kills).toBeGreaterThan(2);
});

test("the run finds absent keys if a catch-up forgets the transactions that were open", async () => {
  const forgetOpen = (text) => text.replace(/(catch_up.*'\d+:\d+:)[\d,]+'/, "$1'");
  expect((await seededRun(1, 10, forgetOpen)).absent).toBeGreaterThan(0);
});
