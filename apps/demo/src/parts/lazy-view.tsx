import { Button, Loader } from "@mantine/core";
import { type Kind, loadKinds } from "@maybeset/variants";
import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";

export interface ViewProps {
  /** Every kind in the catalogue. */
  readonly kinds: readonly Kind[];
}

type Load = () => Promise<{ default: ComponentType<ViewProps> }>;

function viewOf(load: Load): ComponentType {
  return lazy(async () => {
    const [{ default: View }, kinds] = await Promise.all([load(), loadKinds()]);
    return { default: () => <View kinds={kinds} /> };
  });
}

function Failure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  return (
    <div className="card stack absent-view" role="alert">
      <h1>This part did not load</h1>
      <p>
        If you are offline, connect and try again. If that does not help, the site has changed since
        you opened it: a new tab gets the new version, and this one keeps your keys.
      </p>
      <p className="aside">{String(error)}</p>
      <div className="buttons">
        <Button onClick={resetErrorBoundary}>Try again</Button>
        <Button variant="default" component="a" href="" target="_blank">
          Open in a new tab
        </Button>
      </div>
    </div>
  );
}

/** A part of the page whose code is fetched when it is first shown. If it fails, the rest stands. */
export function LazyView({ load }: { load: Load }): ReactNode {
  // React remembers a failure for good, so each try is a new component.
  const [View, setView] = useState(() => viewOf(load));
  const loading = (
    <p className="absent-view buttons" role="status">
      <Loader size="sm" /> Loading…
    </p>
  );
  return (
    <ErrorBoundary FallbackComponent={Failure} onReset={() => setView(() => viewOf(load))}>
      <Suspense fallback={loading}>
        <View />
      </Suspense>
    </ErrorBoundary>
  );
}
