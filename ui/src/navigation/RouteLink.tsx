import type { Ref } from "react";
import { Link, type LinkProps } from "react-aria-components";
import { navigate } from "./history";
import type { Route } from "./routes";

interface Props extends Omit<LinkProps, "href"> {
  to: Route;
  ref?: Ref<HTMLAnchorElement>;
}

export function RouteLink({ to, onPress, className = "link", ...props }: Props) {
  return (
    <Link
      {...props}
      className={className}
      onPress={(event) => {
        onPress?.(event);
        navigate(to);
      }}
    />
  );
}
