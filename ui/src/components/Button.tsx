import type { LucideIcon } from "lucide-react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components";
import "./Button.css";

interface Props extends Omit<ButtonProps, "className"> {
  variant?: "plain" | "primary" | "danger" | "quiet" | "link";
}

/**
 * A busy button keeps the focus and does nothing. React Aria's own `isPending` also announces it by
 * its id, which leaves a screen reader a nameless image when the work closes the button's dialog.
 */
export function Button({ variant = "plain", isPending, ...props }: Props) {
  const busy = { "aria-disabled": true, type: "button", onPress: undefined } as const;
  return (
    <AriaButton {...props} {...(isPending && busy)} className="button" data-variant={variant} />
  );
}

interface IconProps extends Omit<ButtonProps, "className" | "children"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...props }: IconProps) {
  return (
    <AriaButton {...props} className="button" data-variant="icon" aria-label={label}>
      <span title={label}>
        <Icon />
      </span>
    </AriaButton>
  );
}
