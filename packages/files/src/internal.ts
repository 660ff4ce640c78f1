// For the maybeset command. Anything here may change in any release.

export { THREAD_LIMITS, threadsThatFit } from "./address-space.js";
export { Draft } from "./draft.js";
export { FilterFile } from "./filter-file.js";
export { loadChecked } from "./load.js";
export { Lock, releaseLocks } from "./lock/lock.js";
export { Saver } from "./saver.js";
export { beside, realTarget, startsAsFilter } from "./target.js";
