import { Button, Loader } from "@mantine/core";
import { type Kind, loadKinds } from "@maybeset/variants";
import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import viewsUrl from "../later-views.ts?chunk-url";

export interface ViewProps {
  /** Every kind in the catalogue. */
  readonly kinds: readonly Kind[];
}

type Name = "Compare" | "Size";

let failures = 0;

/** A browser remembers that an `import()` failed, so each new try asks for another URL. */
async function importViews(): Promise<typeof import("../later-views.js")> {
  try {
    return await import(/* @vite-ignore */ failures ? `${viewsUrl}?try=${failures}` : viewsUrl);
  } catch (error) {
    failures++;
    throw error;
  }
}

function viewOf(name: Name): ComponentType {
  return lazy(async () => {
    const [{ [name]: View }, kinds] = await Promise.all([importViews(), loadKinds()]);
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
export function LazyView({ name }: { name: Name }): ReactNode {
  // React remembers a failure for good, so each try is a new component.
  const [View, setView] = useState(() => viewOf(name));
  const loading = (
    <p className="absent-view buttons" role="status">
      <Loader size="sm" /> Loading…
    </p>
  );
  return (
    <ErrorBoundary FallbackComponent={Failure} onReset={() => setView(() => viewOf(name))}>
      <Suspense fallback={loading}>
        <View />
      </Suspense>
    </ErrorBoundary>
  );
}
