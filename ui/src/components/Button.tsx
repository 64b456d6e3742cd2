import type { LucideIcon } from "lucide-react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components";
import "./Button.css";

interface Props extends Omit<ButtonProps, "className"> {
  variant?: "plain" | "primary" | "danger" | "quiet" | "link";
}

export function Button({ variant = "plain", ...props }: Props) {
  return <AriaButton {...props} className="button" data-variant={variant} />;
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
