import { Button, type ButtonProps } from "@mantine/core";
import type { ReactNode } from "react";
import type { Job } from "../use-job.js";

interface Props extends ButtonProps {
  /** Undefined while there is nothing to do. */
  readonly action: (() => void) | undefined;
}

/** A button that is never `disabled`, which would drop the focus at the moment that it is pressed. */
export function ActionButton({ action, ...props }: Props): ReactNode {
  return (
    <Button
      {...props}
      data-disabled={!action || undefined}
      aria-disabled={!action}
      onClick={action}
    />
  );
}

export function CancelButton({ job }: { job: Pick<Job<unknown>, "status" | "cancel"> }): ReactNode {
  return (
    <ActionButton variant="default" action={job.status === "running" ? job.cancel : undefined}>
      Cancel
    </ActionButton>
  );
}
