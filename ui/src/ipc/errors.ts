import type { UiError } from "./generated/UiError";

/** Tauri itself rejects with a string, and a bug in the window throws an `Error`. */
export function toUiError(thrown: unknown): UiError {
  if (isUiError(thrown)) return thrown;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return { code: "io", message, hint: null };
}

function isUiError(value: unknown): value is UiError {
  return typeof value === "object" && value !== null && "code" in value && "hint" in value;
}
