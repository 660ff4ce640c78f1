// The tags that mean the same in every variant's header, and what every reader checks of them.

import { FormatError } from "../errors.js";
import { isWholeIn } from "../options.js";
import { damaged, type Envelope, needsNewerVersion, type Parameters } from "./envelope.js";

export const MURMUR3_X86_128 = 1;
export const CHASKEY_12 = 2;
export const ONE_WAY_MURMUR3 = 3;

export const SEED = 1;
export const CAPACITY_AND_RATE = 3;
export const NORMALIZE = 6;
export const SECRET_CHECK = 7;
export const NAME = 8;
export const SECTIONS = 9;
export const KEY_PARTS = 10;
export const WHOLE_ROWS = 11;
/** Any other tag is a variant's own. */
const COMMON_TAGS = [
  SEED,
  CAPACITY_AND_RATE,
  NORMALIZE,
  SECRET_CHECK,
  NAME,
  SECTIONS,
  KEY_PARTS,
  WHOLE_ROWS,
];

/** Variants 1 to 3 do not store their names. */
const IMPLIED_NAMES = ["standard", "counting", "scalable"];

/** What loading needs to know about a variant. */
export interface StoredKind {
  readonly id: number;
  readonly name: string;
  /** Its own tags. A file with any other is from a newer version. */
  readonly tags: readonly number[];
  /** The options that its loaders take besides `LoadOptions`. */
  readonly loadOptions?: readonly string[];
}

export function readVariant({ variantId, parameters }: Omit<Envelope, "hashId">): string {
  const name = IMPLIED_NAMES[variantId - 1] ?? String.fromCharCode(...(parameters[NAME] ?? []));
  if (/^[a-z]{1,32}$/.test(name)) return name;
  throw needsNewerVersion(`variant ${variantId}`);
}

const isOneWhole = (values: readonly number[] | undefined, limit: number): boolean =>
  values?.length === 1 && isWholeIn(values[0], 0, limit - 1);

/** How a header says that keys are hashed. `steps` is `normalize` as a bit mask. */
export interface StoredHashing {
  readonly seed: number;
  readonly steps: number;
  readonly secretCheck: number | undefined;
}

/**
 * Reads how keys are hashed. A page reader that omits the one-way hash passes false for
 * `hasOneWay`, and so refuses a file that uses it.
 */
export function readHashing({ hashId, parameters }: Envelope, hasOneWay?: boolean): StoredHashing {
  if (!isWholeIn(hashId, MURMUR3_X86_128, hasOneWay ? ONE_WAY_MURMUR3 : CHASKEY_12))
    throw needsNewerVersion(`hash ${hashId}`);
  const { [SEED]: seed = [], [NORMALIZE]: steps = [0], [SECRET_CHECK]: check } = parameters;
  if (!isOneWhole(steps, 8)) throw needsNewerVersion(`normalisation ${steps}`);
  if (!isOneWhole(seed, 2 ** 32) || (hashId === CHASKEY_12 ? !isOneWhole(check, 2 ** 48) : check)) {
    throw damaged("its parameters are impossible");
  }
  return { seed: seed[0], steps: steps[0], secretCheck: check?.[0] };
}

/** Throws unless the header is this kind's, with no tag that it does not know. */
export function checkKind(header: Omit<Envelope, "hashId">, kind: StoredKind): void {
  const { variantId, parameters } = header;
  const variant = readVariant(header);
  if (variant !== kind.name) {
    const message = `this is a ${variant} filter, not a ${kind.name} one`;
    throw new FormatError("other-variant", `${message}: load it with @maybeset/${variant}`);
  }
  if (variantId !== kind.id) throw needsNewerVersion(`variant ${variantId}`);
  checkTags(parameters, kind);
}

/** Throws if the header has a tag that this kind does not know. */
export function checkTags(parameters: Parameters, kind: StoredKind): void {
  for (const tag in parameters) {
    if (!COMMON_TAGS.includes(+tag) && !kind.tags.includes(+tag))
      throw needsNewerVersion(`parameter ${tag}`);
  }
}
