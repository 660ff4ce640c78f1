import type { Kind } from "@maybeset/variants";
import { memo, type NamedExoticComponent, type ReactNode } from "react";
import { countOf, formatCount, formatRate } from "../figures.js";
import type { Comparison } from "./comparison.js";
import { LoadCharts } from "./load-charts.js";
import { ResultsTable } from "./results-table.js";

function Setting({ comparison }: { comparison: Comparison }): ReactNode {
  const { workload, sizing, total, distinct, remarks, maxLoad } = comparison;
  const added = `${countOf(maxLoad * sizing.capacity, "key")} were added, these and then look-alikes`;
  return (
    <p className="aside">
      Filters made for {countOf(sizing.capacity, "key")} at {formatRate(sizing.errorRate)}.{" "}
      {!sizing.told && "Those that grow were told no capacity. "}
      {total > distinct && `${countOf(total - distinct, "repeat")} left out. `}
      {remarks}
      {workload === "deletes" &&
        `${added}. Past ${formatCount(distinct)}, the oldest was deleted for each new one, from the filters that can delete. `}
      {workload === "time" &&
        `${added}, on a simulated clock with ${formatCount(distinct)} to a window. Nothing was deleted. `}
      {distinct > sizing.capacity && (
        <b>That capacity is too small, so those that cannot grow are overfull.</b>
      )}
    </p>
  );
}

function Glossary({ comparison }: { comparison: Comparison }): ReactNode {
  return (
    <ul className="glossary aside">
      <li>
        <b>Error rate</b> is the share of keys that were never added and pass for present, counted
        on look-alikes of yours.
      </li>
      <li>
        <b>Keys lost</b> were added, should be present, and are reported absent. A sound filter
        loses none.
      </li>
      <li>
        <b>An overfull filter throws</b> <code>FilterFullError</code> by default, at about twice its
        error rate. These were told to carry on, to show what that prevents.
      </li>
      {comparison.workload === "add" ? (
        <>
          <li>
            <b>A Set’s memory</b> is an estimate, since a page cannot weigh it. Times are this
            browser’s.
          </li>
          <li>
            <b>In a steady flow,</b> a filter that forgets with time holds an eighth more keys,
            which can double its table. Here all keys came at once.
          </li>
        </>
      ) : (
        <li>
          <b>Old keys</b> are yours, which came first and should be gone. They stay in a filter that
          cannot let them go, and pass as false positives in one that is overfull.
        </li>
      )}
    </ul>
  );
}

interface Props {
  readonly kinds: readonly Kind[];
  readonly comparison: Comparison;
  readonly running: boolean;
}

export const Results: NamedExoticComponent<Props> = memo((props) => {
  const { comparison } = props;
  return (
    <>
      <section className="card stack">
        <div>
          <h2 id="results">
            {countOf(comparison.distinct, "distinct key")} from <bdi>{comparison.origin}</bdi>
          </h2>
          <Setting comparison={comparison} />
        </div>
        <ResultsTable {...props} />
        <Glossary comparison={comparison} />
      </section>
      {comparison.curves.set && <LoadCharts kinds={props.kinds} comparison={comparison} />}
    </>
  );
});
