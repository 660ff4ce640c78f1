import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import type { Job } from "../use-job.js";

/** Never `disabled`, which would drop the focus at the moment that it is pressed. */
export function CancelButton({ job }: { job: Pick<Job<unknown>, "status" | "cancel"> }): ReactNode {
  const running = job.status === "running";
  return (
    <Button
      variant="default"
      data-disabled={!running || undefined}
      aria-disabled={!running}
      onClick={running ? job.cancel : undefined}
    >
      Cancel
    </Button>
  );
}
