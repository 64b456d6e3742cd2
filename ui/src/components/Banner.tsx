import { Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./Pill";
import "./Banner.css";

interface Props {
  tone?: Tone;
  role?: "alert";
  action?: ReactNode;
  children: ReactNode;
}

export function Banner({ tone = "neutral", role, action, children }: Props) {
  return (
    <div className="banner" data-tone={tone} role={role}>
      {tone === "neutral" ? <Info /> : <TriangleAlert />}
      <div className="banner-text">{children}</div>
      {action}
    </div>
  );
}
