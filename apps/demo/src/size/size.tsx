import { shallowEqual } from "@mantine/hooks";
import { memo, type ReactNode, useState } from "react";
import { MAX_PLANNED_CAPACITY } from "../limits.js";
import type { ViewProps } from "../parts/lazy-view.js";
import { NumberField, RateField } from "../settings/fields.js";
import { parseCount, parseRate } from "../settings/parse.js";
import { useSetting } from "../settings/use-setting.js";
import type { Sizing } from "../sizing.js";
import { BuildPanel } from "./build-panel.js";
import { HashesChart } from "./hashes-chart.js";
import { recommend } from "./needs.js";
import { OpenPanel } from "./open-panel.js";
import { PlanCard } from "./plan-card.js";
import { useQuestions } from "./questions.js";
import { Recommendation } from "./recommendation.js";

const Plans = memo(({ kinds, sizing }: ViewProps & { sizing: Sizing }) => (
  <>
    <div className="thirds">
      {kinds.map((kind) => (
        <PlanCard key={kind.name} kind={kind} sizing={sizing} />
      ))}
    </div>
    <HashesChart capacity={sizing.capacity} errorRate={sizing.errorRate} />
  </>
));

export function Size({ kinds }: ViewProps): ReactNode {
  const capacity = useSetting("capacity", "1M", (text) => parseCount(text, MAX_PLANNED_CAPACITY));
  const rate = useSetting("rate", "1%", parseRate);
  const { needs, windowMs, questions } = useQuestions();
  const sizing: Sizing | undefined =
    capacity.value && rate.value
      ? {
          capacity: capacity.value,
          errorRate: rate.value,
          told: !needs.unknown,
          windowMs,
          seekable: needs.seekable,
        }
      : undefined;
  // While a number is half typed, the last plans stay in place, faded, so that nothing jumps.
  const [shown, setShown] = useState(sizing);
  if (sizing && !shallowEqual(sizing, shown)) setShown(sizing);
  return (
    <div className="view">
      <div className="intro">
        <h1>Choose and size a filter</h1>
        <p>
          Two numbers decide its size: how many keys it must hold, and how often it may be wrong.
          The length of the keys makes no difference. What happens to them decides its kind.
        </p>
      </div>
      <div className="halves">
        <div className="card stack">
          <div className="fields">
            <NumberField
              label="Capacity"
              hint="How many distinct keys: 50000, 50k or 1e6."
              setting={capacity}
            />
            <RateField setting={rate} />
          </div>
          {questions}
        </div>
        {shown && (
          <section className="card stack plan plans" aria-label="Recommendation" inert={!sizing}>
            <Recommendation kinds={kinds} needs={needs} sizing={shown} />
          </section>
        )}
      </div>
      {shown && (
        <div className="stack plans" inert={!sizing}>
          <Plans kinds={kinds} sizing={shown} />
        </div>
      )}
      <div className="halves">
        <BuildPanel
          kinds={kinds}
          sizing={sizing && shown}
          recommended={shown && recommend(kinds, needs, shown)?.kind}
        />
        <OpenPanel kinds={kinds} />
      </div>
    </div>
  );
}
