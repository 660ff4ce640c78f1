// Preloaded into the command. No timer fires until the file `resume` exists in its folder, so a test
// can put an event inside one of the command's grace periods, however slow the host is.

const { existsSync } = require("node:fs");

const { setInterval, setTimeout } = globalThis;
const isPaused = () => !existsSync("resume");

globalThis.setInterval = (callback, ms, ...args) =>
  setInterval(() => isPaused() || callback(...args), ms);

globalThis.setTimeout = (callback, ms, ...args) => {
  const timer = setTimeout(() => (isPaused() ? timer.refresh() : callback(...args)), ms);
  return timer;
};
