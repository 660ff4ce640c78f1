import type { Variant } from "../variants.js";

const CLASS_NAMES: Record<Variant, string> = {
  standard: "BloomFilter",
  counting: "CountingBloomFilter",
  scalable: "ScalableBloomFilter",
};

/** A whole program that makes the filter. */
export function snippetOf(variant: Variant, errorRate: number, capacity?: number): string {
  const name = CLASS_NAMES[variant];
  return [
    `import { ${name} }`,
    `  from "@maybeset/${variant}";`,
    "",
    `const filter = new ${name}({`,
    ...(capacity ? [`  capacity: ${capacity.toLocaleString("en").replaceAll(",", "_")},`] : []),
    `  errorRate: ${errorRate < 1e-4 ? errorRate.toExponential() : errorRate},`,
    "});",
    'filter.add("mango");',
    variant === "counting" ? 'filter.delete("mango"); // true' : 'filter.has("mango"); // true',
  ].join("\n");
}
