import { Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./Pill";
import "./Banner.css";

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  role?: "alert";
  action?: ReactNode;
  children: ReactNode;
}

export function Banner({ tone = "neutral", icon, role, action, children }: Props) {
  const Icon = icon ?? (tone === "neutral" ? Info : TriangleAlert);
  return (
    <div className="banner" data-tone={tone} role={role}>
      <Icon />
      <div className="banner-text">{children}</div>
      {action}
    </div>
  );
}
