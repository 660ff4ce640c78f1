import { Button, Textarea } from "@mantine/core";
import { useEventListener } from "@mantine/hooks";
import { ClipboardCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes } from "../figures.js";
import type { OwnKeys } from "./use-own-keys.js";

/** A text box takes over a second to lay out 20,000 lines, so a paste this long is kept out of it. */
const LARGE_PASTE_CHARACTERS = 10_000;

/** Puts a list in place of the selection, on lines of its own, so that it joins no key in the box. */
function insertLines(box: HTMLTextAreaElement, list: string): void {
  box.setRangeText("");
  const { value, selectionStart } = box;
  const isLineStart = selectionStart === 0 || value[selectionStart - 1] === "\n";
  const at = isLineStart ? selectionStart : `${value}\n`.indexOf("\n", selectionStart);
  const before = isLineStart ? "" : "\n";
  box.setRangeText(`${before}${list.replace(/[\r\n]+$/, "")}\n`, at, at, "end");
}

/** Whether a key in the box touches the selection, so that text put there would join it. */
function touchesKey({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  return /[^\n]/.test(value.charAt(selectionStart - 1) + value.charAt(selectionEnd));
}

export function PastedKeys({
  keys,
  error,
}: {
  keys: OwnKeys;
  error: string | undefined;
}): ReactNode {
  // Before the input and not at the paste, so that dropped text is caught too.
  const ref = useEventListener("beforeinput", (event) => {
    const box = event.target as HTMLTextAreaElement;
    const text = event.data ?? "";
    if (text.length >= LARGE_PASTE_CHARACTERS) {
      box.setRangeText("");
      keys.setLargePastes([...keys.largePastes, new Blob([text])]);
    } else if (/.[\r\n]/s.test(text) && touchesKey(box)) {
      insertLines(box, text);
    } else {
      return;
    }
    event.preventDefault();
    keys.setText(box.value);
  });
  const { largePastes, example } = keys;
  const bytes = largePastes.reduce((sum, { size }) => sum + size, 0);
  const hint = example ? `One key a line, such as\n${example}` : "One key a line";
  return (
    <>
      <Textarea
        aria-label="Keys, one a line"
        placeholder={bytes > 0 ? "More keys, one a line" : hint}
        rows={5}
        wrap="off"
        resize="vertical"
        styles={{ input: { fontFamily: "var(--mantine-font-family-monospace)" } }}
        error={error}
        value={keys.text}
        onChange={(event) => keys.setText(event.currentTarget.value)}
        ref={ref}
      />
      {bytes > 0 && (
        <div className="buttons aside">
          <ClipboardCheck size={18} />
          <b role="status">{formatBytes(bytes)} of pasted keys, too many to show in the box</b>
          <Button
            variant="default"
            size="xs"
            onClick={() => keys.setLargePastes(largePastes.slice(0, -1))}
          >
            Undo the paste
          </Button>
        </div>
      )}
    </>
  );
}
