import { Button, FileButton, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Secret } from "./secret.js";

interface Props {
  readonly error: string | undefined;
  onSecret(secret: Secret): void;
}

export function SecretField({ error, onSecret }: Props): ReactNode {
  const [text, setText] = useState("");
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSecret(text);
      }}
    >
      <TextInput
        type="password"
        label="Secret"
        description="This filter was made with a secret. Type it as hex, base64 or text, or choose its file. It stays in this tab."
        error={error}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      <div className="buttons">
        <Button type="submit">Open</Button>
        <FileButton
          onChange={(file) => file && onSecret(file)}
          inputProps={{ "aria-label": "File with the secret" }}
        >
          {(props) => (
            <Button variant="default" {...props}>
              Choose the secret’s file
            </Button>
          )}
        </FileButton>
      </div>
    </form>
  );
}
