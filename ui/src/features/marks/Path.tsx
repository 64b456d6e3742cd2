import { useQuery } from "@tanstack/react-query";
import { shortPath } from "../../i18n/format";
import { read } from "../../ipc/cache";

/** Gives a function that writes a path under the home folder as `~/…`. */
export function useShortPath() {
  const home = useQuery({ ...read("overview"), select: (overview) => overview.home }).data ?? null;
  return (path: string) => shortPath(path, home);
}

export function Path({ children }: { children: string }) {
  return <p className="path">{useShortPath()(children)}</p>;
}
