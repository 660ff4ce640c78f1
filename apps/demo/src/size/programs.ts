// Whole programs that make a filter, and how to install what they import.

import type { Kind, KindOptions } from "@maybeset/variants";

export const INSTALL: string = [
  "(cd /path/to/maybeset && npm run tarballs)",
  "npm install /path/to/maybeset/tarballs/*.tgz",
].join("\n");

function literalOf(value: number): string {
  if (value >= 1) return value.toLocaleString("en").replaceAll(",", "_");
  return value < 1e-4 ? value.toExponential() : `${value}`;
}

function objectOf(options: KindOptions): string {
  const lines = Object.entries(options).map(([name, value]) => `  ${name}: ${literalOf(value)},`);
  return ["{", ...lines, "}"].join("\n");
}

function usesOf({ can }: Kind, wait = ""): string[] {
  return [
    ...(can.add ? [`${wait}filter.add("mango");`] : []),
    `console.log(${wait}filter.has("mango")); // true`,
    ...(can.delete ? [`${wait}filter.delete("mango");`] : []),
  ];
}

export function programOf(kind: Kind, options: KindOptions): string {
  const { name, className, can } = kind;
  return [
    `import { ${className} }`,
    `  from "@maybeset/${name}";`,
    "",
    ...(can.add
      ? [`const filter = new ${className}(${objectOf(options)});`]
      : [
          'const keys = ["mango", "papaya"];',
          `const filter = ${className}.from(keys, ${objectOf(options)});`,
        ]),
    ...usesOf(kind),
  ].join("\n");
}

export function sharedProgramOf(kind: Kind, options: KindOptions): string {
  return [
    `import { ${kind.className} } from "@maybeset/${kind.name}";`,
    'import { ReplicatedFilter } from "@maybeset/redis";',
    'import { createClient } from "redis";',
    "",
    "const client = await createClient({ url: process.env.REDIS_URL }).connect();",
    `const create = () => new ${kind.className}(${objectOf(options)});`,
    'const filter = await ReplicatedFilter.open(client, "fruit", { create });',
    ...usesOf(kind, "await "),
    "await filter.close();",
    "await client.close();",
  ].join("\n");
}
