import { type Look, Pill, Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { Card } from "../../ipc/generated/Card";
import type { Level } from "../../ipc/generated/Level";
import type { Status } from "../../ipc/generated/Status";
import { statusLook } from "./looks";
import "./Marks.css";

/** Lowest first, so that a level's index is its number of diamonds. */
export const LEVELS: Level[] = ["none", "skill", "tested", "superskill"];

export function LevelMark({ level, label }: { level: Level | null; label: string }) {
  return (
    <span className="level" data-level={level}>
      {level && (
        <svg viewBox="0 0 36 12" aria-hidden="true">
          {[0, 1, 2].map((step) => (
            <path
              key={step}
              d={`M${6 + step * 12} 1.5l4.5 4.5-4.5 4.5-4.5-4.5z`}
              data-reached={step < LEVELS.indexOf(level)}
            />
          ))}
        </svg>
      )}
      {label}
    </span>
  );
}

export function StatusPill({ status }: { status: Status }) {
  return <Pill look={statusLook[status.kind]}>{status.label}</Pill>;
}

/** A state's shape alone, with a `label` unless the row's words or heading name the state. */
export function StateIcon({ look, label }: { look: Look; label?: string }) {
  return (
    <span className="state-icon" data-tone={look.tone} title={label}>
      <look.icon {...(label && { role: "img", "aria-label": label })} />
    </span>
  );
}

export function SampleTag() {
  return <Tag tone="warn">{t("sample-data")}</Tag>;
}

/** Where a skill came from, and whether it has copies. */
export function OriginTags({ card }: { card: Card }) {
  return (
    <>
      {card.sample && <SampleTag />}
      {card.drifted_copies > 0 && (
        <Tag tone="warn">{t("mark-drifted", { count: card.drifted_copies })}</Tag>
      )}
      {card.plugin !== null && <Tag>{t("mark-plugin", { name: card.plugin })}</Tag>}
      {card.ownership === "installed" && <Tag>{t("mark-installed")}</Tag>}
      {card.generated_copies > 0 && (
        <Tag>{t("sync-mark-generated", { count: card.generated_copies })}</Tag>
      )}
      {card.identical_copies > 0 && (
        <Tag>{t("mark-copies", { count: card.identical_copies + 1 })}</Tag>
      )}
    </>
  );
}
