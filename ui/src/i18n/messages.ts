import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Language } from "../ipc/generated/Language";
import english from "./sources/en";

/** Fluent text by its file: all of `ui/`, and the few that the command line uses too. */
type Sources = Record<string, string>;

interface Speech {
  /** What the language calls itself. */
  name: string;
  /** For `Intl`, screen readers and the choice of Han glyphs. */
  locale: string;
  load: () => Promise<{ default: Sources }>;
}

export const LANGUAGES: Record<Language, Speech> = {
  en: { name: "English", locale: "en", load: async () => ({ default: english }) },
  zh: { name: "简体中文", locale: "zh-CN", load: () => import("./sources/zh") },
  ja: { name: "日本語", locale: "ja", load: () => import("./sources/ja") },
};

const bundles = new Map<Language, FluentBundle>();
let spoken: Language = "en";

export const language = () => spoken;
export const locale = () => LANGUAGES[spoken].locale;

/** Loads a language, and returns the step that makes `t` speak it. */
export async function prepare(next: Language): Promise<() => void> {
  const { default: sources } = await LANGUAGES[next].load();
  bundleOf(next, sources);
  return () => {
    spoken = next;
  };
}

/** Give the key as a literal, or as a prefix and a generated union: a test checks both forms. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  const translated = bundles.get(spoken);
  const bundle = translated?.hasMessage(key) ? translated : bundleOf("en", english);
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`no message for ${key}`);
  return bundle.formatPattern(pattern, args);
}

function bundleOf(language: Language, sources: Sources): FluentBundle {
  const known = bundles.get(language);
  if (known) return known;
  const bundle = new FluentBundle(LANGUAGES[language].locale, { useIsolating: false });
  for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));
  bundles.set(language, bundle);
  return bundle;
}
