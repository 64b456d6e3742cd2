import type { LucideIcon } from "lucide-react";
import "./Pill.css";

export type Tone = "neutral" | "good" | "warn" | "bad";

/** A state is told by its shape as well as its colour. */
export interface Look {
  tone: Tone;
  icon: LucideIcon;
}

export function Pill({ look, children }: { look: Look; children: string }) {
  return (
    <span className="pill" data-tone={look.tone}>
      <look.icon />
      <span className="truncate">{children}</span>
    </span>
  );
}

export function Tag({ tone, children }: { tone?: Tone; children: string }) {
  return (
    <span className="tag truncate" data-tone={tone ?? "neutral"}>
      {children}
    </span>
  );
}
