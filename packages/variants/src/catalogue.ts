/** Every variant, in the order in which tables show them. Each is imported only when it is needed. */
export const CATALOGUE = {
  standard: () => import("@maybeset/standard"),
  counting: () => import("@maybeset/counting"),
  scalable: () => import("@maybeset/scalable"),
  static: () => import("@maybeset/static"),
  cuckoo: () => import("@maybeset/cuckoo"),
  windowed: () => import("@maybeset/windowed"),
};
