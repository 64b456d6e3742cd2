import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import shared from "../../../locales/en/shared.ftl?raw";
import triggers from "../../../locales/en/triggers.ftl?raw";

export const LOCALE = "en";

/** The messages that only the window uses, a file for each feature. */
export const windowMessages = Object.values(
  import.meta.glob<string>("../../../locales/en/ui/*.ftl", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
).join("\n");

const bundle = new FluentBundle(LOCALE, { useIsolating: false });
// A trigger run's findings are worded as on the command line.
for (const source of [shared, triggers, windowMessages])
  bundle.addResource(new FluentResource(source));

/** Give the key as a literal, or as a prefix and a generated union: a test checks both forms. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`no message for ${key}`);
  return bundle.formatPattern(pattern, args);
}
