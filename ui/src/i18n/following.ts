import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { notifyFailure } from "../components/Toasts";
import { cache, read } from "../ipc/cache";
import { language, locale, prepare } from "./messages";

/** Before the first paint, so that no English flashes by. */
export async function speakChosenLanguage() {
  await cache.prefetchQuery(read("settings"));
  const speak = await prepare(cache.getQueryData(read("settings").queryKey)?.language ?? "en");
  speak();
  document.documentElement.lang = locale();
}

/** Follows the core's choice of language. The caller renders again when it has changed. */
export function useLocale(): string {
  const chosen = useQuery(read("settings")).data?.language;
  const [shown, setShown] = useState(locale);
  useEffect(() => {
    if (!chosen || chosen === language()) return;
    let isWanted = true;
    prepare(chosen).then((speak) => {
      if (!isWanted) return;
      speak();
      document.documentElement.lang = locale();
      setShown(locale());
      // The core words its answers, so every one that is held is in the old language.
      cache.removeQueries({ type: "inactive" });
      void cache.invalidateQueries();
    }, notifyFailure);
    return () => {
      isWanted = false;
    };
  }, [chosen]);
  return shown;
}
