import { createReader } from "@maybeset/input";
import { expect, it } from "vitest";
import { portable } from "../dist/bytes/portable.js";

it("goes back to a saved place, whatever it has read since", async () => {
  const config = { name: "a.csv", format: "table", encoding: "utf-8", columns: ["id"] };
  const reader = await createReader(config, portable);
  const countKeys = (text) =>
    Array.from(reader.read(Buffer.from(text)), ({ keys }) => keys.starts.length).at(-1);
  expect(reader.isBetweenRecords).toBe(false);
  countKeys("id,note\n1,a\n");
  expect(reader.isBetweenRecords).toBe(true);
  const place = reader.save();

  countKeys('2,"open\n');
  expect(reader.isBetweenRecords).toBe(false);
  expect(() => countKeys('3,"b\n')).toThrow("line 3 opens a quote");
  reader.restore(place);
  expect(countKeys("2,a\n3,b\n")).toBe(2);
  expect(reader.save().position.line).toBe(5);
});
