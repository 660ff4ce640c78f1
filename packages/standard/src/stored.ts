import { type StoredKind, TABLE_TAGS } from "@maybeset/core/internal";

export const STORED: StoredKind = {
  id: 1,
  name: "standard",
  tags: TABLE_TAGS,
  loadOptions: ["shared"],
};
