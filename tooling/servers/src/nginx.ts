import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, HOST, startDaemon } from "./daemon.js";
import { programPath } from "./programs.js";

export interface NginxServer {
  /** Such as `http://127.0.0.1:12345`. */
  readonly origin: string;
  stop(): Promise<void>;
}

/** nginx makes a folder for each of these when it starts, by default where only root may write. */
const TEMP_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Starts an nginx that serves the files in `root`. `directives` go in its `server` block. */
export async function startNginx(root: string, directives = ""): Promise<NginxServer> {
  const folder = await mkdtemp(join(tmpdir(), "maybeset-nginx-"));
  const port = await freePort();
  const config = `
    daemon off;
    master_process off;
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${TEMP_FOLDERS.map((name) => `${name}_temp_path ${name};`).join(" ")}
      types { text/html html; text/javascript js; }
      default_type application/octet-stream;
      server {
        listen ${HOST}:${port};
        root ${JSON.stringify(root)};
        ${directives}
      }
    }`;
  await writeFile(join(folder, "nginx.conf"), config);
  const daemon = await startDaemon({
    command: [programPath("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"],
    folder,
    // It prints its version once its sockets listen.
    ready: /\[notice\].* nginx\/\d/,
    signal: "KILL",
  });
  return {
    origin: `http://${HOST}:${port}`,
    async stop() {
      await daemon.kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
