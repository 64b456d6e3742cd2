import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "./States";

interface Props<Module> {
  /** Tells this module from the others. */
  name: string;
  load: () => Promise<Module>;
  children: (module: Module) => ReactNode;
}

/**
 * Shows something whose code is fetched when it is first needed, and not at launch.
 * React's `lazy` would hold each first showing back for 300 ms.
 */
export function OnDemand<Module>({ name, load, children }: Props<Module>) {
  const code = useQuery({ queryKey: ["code", name], queryFn: load, gcTime: Infinity });
  return <Loaded query={code}>{children}</Loaded>;
}
