import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { AuditPage } from "../../ipc/generated/AuditPage";
import { auditLook } from "../marks/looks";
import { VisibleText } from "../viewer/invisible";

interface Props {
  audit: Pick<AuditPage, "summary" | "scorecard">;
}

/** What the skill can do, then each group's verdict. They answer different questions: no total. */
export function Summary({ audit: { summary, scorecard } }: Props) {
  return (
    <Section title={t("can-do")} aside={<span className="soft small">{t("can-do-basis")}</span>}>
      <ul className="block can-do">
        {summary.map((sentence) => (
          <li key={sentence}>
            <VisibleText text={sentence} />
          </li>
        ))}
      </ul>
      <dl className="verdicts">
        {scorecard.groups.map(({ id, title, verdict }) => (
          <div key={id}>
            <dt className="soft small">{t("group-title", { id, title })}</dt>
            <dd>
              <Pill look={auditLook[verdict]}>{t(`audit-status-${verdict}`)}</Pill>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
