import {
  CircleCheck,
  CircleDashed,
  CircleX,
  Ghost,
  OctagonAlert,
  TriangleAlert,
} from "lucide-react";
import type { ReactNode } from "react";

const VERDICTS = {
  unasked: { words: "Waiting for a key", Icon: CircleDashed },
  absent: { words: "Certainly absent", Icon: CircleX },
  present: { words: "Probably present", Icon: CircleCheck },
  "false-positive": { words: "A false positive", Icon: TriangleAlert },
  stale: { words: "Still reported present", Icon: Ghost },
  lost: { words: "Lost: wrongly reported absent", Icon: OctagonAlert },
};

export type VerdictName = keyof typeof VERDICTS;

/** A filter's answer in words, with the reason under it. */
export function Verdict({
  name,
  children,
}: {
  name: VerdictName;
  children?: ReactNode;
}): ReactNode {
  const { words, Icon } = VERDICTS[name];
  return (
    <div className="verdict" data-verdict={name}>
      <Icon size={18} />
      <strong>{words}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}
