import type { ComponentProps } from "react";
import "./Scroller.css";

/** WebKit scrolls an element with the keyboard only if it can take the focus. */
export function Scroller({ className, ...props }: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  return <div {...props} className={`scroller ${className}`} tabIndex={0} />;
}
