import "./size.css";
import { shallowEqual } from "@mantine/hooks";
import { memo, type ReactNode, useState } from "react";
import { MAX_PLANNED_CAPACITY } from "../plan.js";
import { NumberField, RateField } from "../settings/fields.js";
import { parseCount, parseRate } from "../settings/parse.js";
import { useSetting } from "../settings/use-setting.js";
import { type Sizing, VARIANTS } from "../variants.js";
import { BuildPanel } from "./build-panel.js";
import { HashesChart } from "./hashes-chart.js";
import { OpenPanel } from "./open-panel.js";
import { PlanCard } from "./plan-card.js";

const Plans = memo((sizing: Sizing) => (
  <>
    <div className="thirds">
      {VARIANTS.map((variant) => (
        <PlanCard key={variant} variant={variant} sizing={sizing} />
      ))}
    </div>
    <HashesChart sizing={sizing} />
  </>
));

export default function Size(): ReactNode {
  const capacity = useSetting("capacity", "1M", (text) => parseCount(text, MAX_PLANNED_CAPACITY));
  const rate = useSetting("rate", "1%", parseRate);
  const sizing =
    capacity.value && rate.value ? { capacity: capacity.value, errorRate: rate.value } : undefined;
  // While a number is half typed, the last plans stay in place, faded, so that nothing jumps.
  const [shown, setShown] = useState(sizing);
  if (sizing && !shallowEqual(sizing, shown)) setShown(sizing);
  return (
    <div className="view">
      <div className="intro">
        <h1>Size a filter</h1>
        <p>
          Two numbers decide it: how many keys it must hold, and how often it may be wrong. The
          length of the keys makes no difference.
        </p>
      </div>
      <div className="card fields">
        <NumberField
          label="Capacity"
          hint="How many distinct keys: 50000, 50k or 1e6."
          setting={capacity}
        />
        <RateField setting={rate} />
      </div>
      {shown && (
        <div className="stack plans" inert={!sizing}>
          <Plans {...shown} />
        </div>
      )}
      <div className="halves">
        <BuildPanel sizing={sizing} />
        <OpenPanel />
      </div>
    </div>
  );
}
