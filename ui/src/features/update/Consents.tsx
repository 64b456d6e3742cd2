import { t } from "../../i18n/messages";
import type { UpdateDecision } from "../../ipc/generated/UpdateDecision";
import type { UpdateReview } from "../../ipc/generated/UpdateReview";
import { FailingAudit, Scripts } from "../install/Parts";
import type { Agreement } from "../install/useAgreement";

interface Props {
  review: UpdateReview;
  decision: UpdateDecision;
  decide: (change: Partial<UpdateDecision>) => void;
}

/** The yeses that the Update button does not include. */
export function Consents({ review: { failing, script }, decision, decide }: Props) {
  // Here an edit is discarded only by a choice in its conflict.
  const consent = { ...decision, discard_edits: false };
  const agreement: Agreement = { consent, toggle: (part) => decide({ [part]: !consent[part] }) };
  return (
    <>
      {failing.length > 0 && (
        <FailingAudit agreement={agreement}>
          <strong>{t("update-failing", { count: failing.length })}</strong>
          {failing.map(({ key, label, file, line }) => (
            <p key={key}>{t("update-failure", { label, file, line })}</p>
          ))}
        </FailingAudit>
      )}
      <Scripts scripts={script ? [script] : []} agreement={agreement} />
    </>
  );
}
