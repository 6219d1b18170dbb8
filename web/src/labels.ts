// Labels have slots, @1, @2 and so on, as in wasm/wire/text.go.
export const fill = (label: string | null | undefined, ...args: string[]) =>
  (label ?? "").replace(/@(\d)/g, (_, slot) => args[slot - 1] ?? "");
