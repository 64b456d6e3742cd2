import { useQuery } from "@tanstack/react-query";
import { useLayoutEffect } from "react";
import { useAction } from "../../components/useAction";
import { read } from "../../ipc/cache";
import type { Preferences } from "../../ipc/generated/Preferences";
import type { Theme } from "../../ipc/generated/Theme";

export const THEMES: Theme[] = ["system", "light", "dark"];

/** Includes a change still on its way, so that a quick second change does not undo the first. */
export function usePreferences() {
  const saved = useQuery(read("settings")).data?.preferences;
  const save = useAction("set_preferences");
  const preferences = save.pendingArgs?.[0].preferences ?? saved;
  const change = (changes: Partial<Preferences>) => {
    if (preferences) save.run({ preferences: { ...preferences, ...changes }, seen: preferences });
  };
  return { preferences, change };
}

export function useTheme() {
  const theme = useQuery(read("settings")).data?.preferences.theme ?? "system";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}
