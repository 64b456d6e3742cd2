import { useEffect } from "react";

const MARK = "library-ready";

/** Notes when the Library first has something to show. The benchmark times the launch by it. */
export function useReadyMark(isReady: boolean) {
  useEffect(() => {
    if (isReady && performance.getEntriesByName(MARK).length === 0) performance.mark(MARK);
  }, [isReady]);
}
