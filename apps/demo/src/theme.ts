import { type CSSVariablesResolver, createTheme, type MantineThemeOverride } from "@mantine/core";

const fontFamily = '"Inter Variable", system-ui, sans-serif';

export const theme: MantineThemeOverride = createTheme({
  fontFamily,
  headings: { fontFamily },
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: "md",
  respectReducedMotion: true,
  colors: {
    dark: [
      "#e7eaf2",
      "#c3c9d8",
      "#a0a8bb",
      "#7c859b",
      "#3a4257",
      "#2b3245",
      "#202637",
      "#171c2a",
      "#121622",
      "#0d1019",
    ],
  },
  components: {
    // Messages go under the field that they are about, and so do hints, which keeps fields in line.
    InputWrapper: {
      defaultProps: {
        inputWrapperOrder: ["label", "input", "error", "description"],
        errorProps: { role: "alert" },
      },
    },
    // A spelling service would be sent the keys, and a phone would change them.
    Input: {
      defaultProps: {
        spellCheck: false,
        autoComplete: "off",
        autoCapitalize: "none",
        autoCorrect: "off",
      },
    },
  },
});

/** The colours of page.css, in place of those defaults that have too little contrast. */
const readable = {
  "--mantine-color-text": "var(--ink)",
  "--mantine-color-dimmed": "var(--soft-ink)",
  "--mantine-color-placeholder": "var(--soft-ink)",
  "--mantine-color-error": "var(--wrong)",
};

export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...readable,
    "--mantine-color-indigo-light": "var(--mantine-color-indigo-0)",
    "--mantine-color-indigo-light-hover": "var(--mantine-color-indigo-1)",
  },
  dark: readable,
});
