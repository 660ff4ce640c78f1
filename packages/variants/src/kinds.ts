import type { Filter } from "@maybeset/core";
import { describe, type Kind, needsNewerVersion, typeError } from "@maybeset/core/internal";
import { CATALOGUE } from "./catalogue.js";

export type Variant = keyof typeof CATALOGUE;
type ModuleOf = { [V in Variant]: Awaited<ReturnType<(typeof CATALOGUE)[V]>> };
export type KindOf = { [V in Variant]: ModuleOf[V]["kind"] };
export type ClassOf = {
  [V in Variant]: Extract<ModuleOf[V][keyof ModuleOf[V]], { fromBytes: unknown }>;
};
export type FilterOf = { [V in Variant]: ReturnType<KindOf[V]["from"]> };
export type AnyFilter = FilterOf[Variant];
/** Those that take keys. */
export type AnyMutableFilter = Extract<AnyFilter, Filter>;
export type AnyKind = Kind<AnyFilter> & { readonly name: Variant };

export const VARIANTS = Object.keys(CATALOGUE) as readonly Variant[];

const isVariant = (name: unknown): name is Variant => VARIANTS.includes(name as Variant);

/** The kind that a user or a filter names. */
export async function loadKind(name: string): Promise<AnyKind> {
  if (isVariant(name)) return (await CATALOGUE[name]()).kind as AnyKind;
  throw typeError(`variant must be one of ${VARIANTS.join(", ")}, got ${describe(name)}`);
}

export const loadKinds = (): Promise<AnyKind[]> => Promise.all(VARIANTS.map(loadKind));

/** The variant that a saved filter's header names. Throws `FormatError` if it is unknown here. */
export function variantIn(header: { readonly variant: string }): Variant {
  if (isVariant(header.variant)) return header.variant;
  throw needsNewerVersion(`the variant ${header.variant}`);
}
