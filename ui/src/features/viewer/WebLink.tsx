import type { ReactNode } from "react";
import { Link } from "react-aria-components";
import { useAction } from "../../components/useAction";
import { isWebAddress } from "./links";

/** Opens in the browser. It has no `href`, so nothing can make the window itself go there. */
export function WebLink({ url, children }: { url: string; children: ReactNode }) {
  const open = useAction("open_link");
  if (!isWebAddress(url)) return children;
  return (
    <Link className="link" onPress={() => open.run({ url })}>
      <span title={url}>{children}</span>
    </Link>
  );
}
