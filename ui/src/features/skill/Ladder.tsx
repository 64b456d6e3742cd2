import { Check } from "lucide-react";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { Level } from "../../ipc/generated/Level";
import { LEVELS, LevelMark } from "../marks/Marks";

/** The three levels and what each means, with this skill's marked. */
export function Ladder({ level }: { level: Level }) {
  return (
    <Section title={t("level")}>
      {level === "none" && <p className="block">{t("level-meaning-none")}</p>}
      <ul className="ladder">
        {LEVELS.slice(1).map((rung) => (
          <li key={rung} aria-current={rung === level ? "step" : undefined}>
            <div className="ladder-heading">
              <LevelMark level={rung} label={t(`level-${rung}`)} />
              {LEVELS.indexOf(rung) <= LEVELS.indexOf(level) && (
                <Check role="img" aria-label={t("level-reached")} />
              )}
            </div>
            <p className="soft small">{t(`level-meaning-${rung}`)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
