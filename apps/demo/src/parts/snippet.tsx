import { Button } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  readonly title: string;
  /** What to call it after "Copy". */
  readonly name: string;
  readonly code: string;
}

export function Snippet({ title, name, code }: Props): ReactNode {
  const { copy, copied, error } = useClipboard();
  const verb = copied ? "Copied" : "Copy";
  return (
    <div className="snippet">
      <div>
        <span className="aside">{title}</span>
        <Button
          variant="default"
          size="compact-xs"
          aria-label={`${verb} ${name}`}
          leftSection={copied ? <Check size={13} /> : <Copy size={13} />}
          onClick={() => copy(code)}
        >
          {verb}
        </Button>
      </div>
      {error && (
        <p className="problem" role="alert">
          This browser keeps the page from copying. Select the text, and copy it yourself.
        </p>
      )}
      <pre>{code}</pre>
    </div>
  );
}
