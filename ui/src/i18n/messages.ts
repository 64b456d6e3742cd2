import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import shared from "../../../locales/en/shared.ftl?raw";
import triggers from "../../../locales/en/triggers.ftl?raw";
import ui from "../../../locales/en/ui.ftl?raw";

export const LOCALE = "en";

const bundle = new FluentBundle(LOCALE, { useIsolating: false });
// A trigger run's findings are worded as on the command line.
for (const source of [shared, triggers, ui]) bundle.addResource(new FluentResource(source));

/** Give the key as a literal, or as a prefix and a generated union: a test checks both forms. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`no message for ${key}`);
  return bundle.formatPattern(pattern, args);
}
