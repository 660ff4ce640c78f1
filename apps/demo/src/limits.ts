// What the page asks of one browser tab. The library and the command line go much further.

export const MAX_FILTER_BYTES = 500_000_000;
export const MAX_KEYS = 5_000_000;
export const MAX_KEYS_BYTES = 200_000_000;
/** Past this, planning the layers of a scalable filter would stall the page. */
export const MAX_PLANNED_CAPACITY = 1e10;
/** Compare holds its keys several times over, to measure a `Set` of them. */
export const MAX_COMPARED_KEYS = 2_000_000;
