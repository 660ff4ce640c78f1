export type { Law, Subject } from "./subject.js";
export { subjectOf } from "./subject.js";
export { describeFilter, lawsOf } from "./suite.js";
