import { Fold, FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { AuditCheck } from "../../ipc/generated/AuditCheck";
import type { AuditGroup } from "../../ipc/generated/AuditGroup";
import type { AuditHit } from "../../ipc/generated/AuditHit";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { auditLook } from "../marks/looks";
import { StateIcon } from "../marks/Marks";
import { VisibleText } from "../viewer/invisible";
import type { Accepting } from "./AcceptDialog";
import { Hit } from "./Hit";
import { isFlagged } from "./worstFirst";

interface Props {
  page: SkillPage;
  onAccept: (accepting: Accepting) => void;
}

export function Group({ group: { id, title, checks }, ...props }: Props & { group: AuditGroup }) {
  const weight = ({ hits }: AuditCheck) => Number(hits.some(({ status }) => isFlagged(status)));
  return (
    <Section title={t("group-title", { id, title })}>
      {[...checks]
        .sort((a, b) => weight(b) - weight(a))
        .map((check) => (
          <Check key={check.id} check={check} {...props} />
        ))}
    </Section>
  );
}

function Check({ check, page, onAccept }: Props & { check: AuditCheck }) {
  const { id, status, title, detail, hits, moreHits } = check;
  const flagged = hits.filter((hit) => isFlagged(hit.status));
  const facts = hits.filter((hit) => !isFlagged(hit.status));
  const list = (shown: AuditHit[]) => (
    <FoldedList items={shown} first={5} className="hits">
      {(hit, index) => (
        <Hit key={index} page={page} hit={hit} onAccept={() => onAccept({ title, hit })} />
      )}
    </FoldedList>
  );
  return (
    <div className="check" data-status={status}>
      <StateIcon look={auditLook[status]} label={t(`audit-status-${status}`)} />
      <h3>{title}</h3>
      <p className="soft">
        <VisibleText text={detail} />
      </p>
      <span className="count small">{id}</span>
      {hits.length > 0 && (
        <div className="check-hits">
          {flagged.length > 0 && list(flagged)}
          {facts.length > 0 && (
            <Fold label={t("hits-facts", { count: facts.length })}>{list(facts)}</Fold>
          )}
          {moreHits > 0 && <p className="soft small">{t("hits-more", { count: moreHits })}</p>}
        </div>
      )}
    </div>
  );
}
