// Preloaded into the command. It holds the main thread until the workers have loaded, so that they
// get their share however busy the machine is, and reports the tasks that they were sent.

const threads = require("node:worker_threads");

if (threads.isMainThread) {
  const ready = new Int32Array(new SharedArrayBuffer(4));
  const seen = { workers: 0 };
  threads.setEnvironmentData("ready", ready);
  process.on("worker", () => {
    for (let count = 0; count < seen.workers; count = Atomics.load(ready, 0)) {
      Atomics.wait(ready, 0, count);
    }
  });
  threads.Worker = class extends threads.Worker {
    constructor(script, options) {
      if (process.env.MAX_WORKERS <= seen.workers) throw new Error("no more threads");
      super(script, options);
      if (!options.eval) seen.workers++;
    }

    postMessage(message, moved) {
      if (message.name) seen[message.name] = (seen[message.name] ?? 0) + 1;
      super.postMessage(message, moved);
    }
  };
  process.on("exit", () => require("node:fs").writeFileSync("spied", JSON.stringify(seen)));
} else {
  const ready = threads.getEnvironmentData("ready");
  const { postMessage } = MessagePort.prototype;
  threads.parentPort.postMessage = function (message, moved) {
    postMessage.call(this, message, moved);
    if (message.id !== undefined) return;
    Atomics.add(ready, 0, 1);
    Atomics.notify(ready, 0);
  };
}
