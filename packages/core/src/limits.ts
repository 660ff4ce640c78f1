/** The most memory for one filter or one layer, in bits, before rounding to equal regions: 4 GiB. */
export const MAX_BITS: number = 2 ** 35;
export const MAX_HASHES = 64;
export const MAX_KEY_BYTES: number = 64 * 2 ** 20;
export const MIN_ERROR_RATE = 1e-12;
export const MAX_ERROR_RATE = 0.5;
