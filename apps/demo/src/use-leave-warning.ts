import { useWindowEvent } from "@mantine/hooks";

/** The user's keys are stored nowhere, so the browser asks before a reload or a link drops them. */
export function useLeaveWarning(holdsKeys: boolean): void {
  useWindowEvent("beforeunload", (event) => {
    if (holdsKeys) event.preventDefault();
  });
}
