import type { ReactNode } from "react";
import { Button } from "../../components/Button";
import { Confirm } from "../../components/Modal";
import { Pill } from "../../components/Pill";
import { useAction } from "../../components/useAction";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Approval } from "../../ipc/generated/Approval";
import type { Golden } from "../../ipc/generated/Golden";
import { approvalLook } from "../marks/looks";

interface Props {
  skill: string;
  golden: Golden;
  isReadOnly: boolean;
  onReview: () => void;
  /** The controls that edit it. */
  children: ReactNode;
}

export function GoldenRow({ skill, golden, isReadOnly, onReview, children }: Props) {
  const { id, defect, approval } = golden;
  const revoke = useAction("revoke");
  const counts = approval.state === "sealed" || approval.state === "unverified";
  return (
    <li className="row" aria-label={id}>
      <div className="grow">
        <div className="inline">
          <strong>{id}</strong>
          <Pill look={approvalLook[approval.state]}>{t(`approval-state-${approval.state}`)}</Pill>
        </div>
        {defect !== null && <p>{defect}</p>}
        <Details approval={approval} />
      </div>
      {children}
      {counts && !isReadOnly && (
        <Confirm
          title={t("revoke-title", { golden: id })}
          text={t("revoke-text")}
          action={t("revoke")}
          onConfirm={() => revoke.run({ skill, golden: id })}
        >
          <Button variant="quiet" aria-label={t("revoke-named", { golden: id })}>
            {t("revoke")}
          </Button>
        </Confirm>
      )}
      {defect === null && (
        <Button aria-label={t("review-named", { golden: id })} onPress={onReview}>
          {t("review")}
        </Button>
      )}
    </li>
  );
}

function Details({ approval }: { approval: Approval }) {
  const { reason, approved_by, approved_at, note, key, skill_changed } = approval;
  const byline = [
    approved_by && t("approved-by", { name: approved_by }),
    approved_at && formatWrittenTime(approved_at),
    note && t("approval-note", { note }),
  ].filter(Boolean);
  return (
    <>
      {reason !== null && <p>{reason}</p>}
      {byline.length > 0 && <p className="soft">{byline.join(" · ")}</p>}
      {skill_changed && <p className="soft">{t("approval-skill-changed")}</p>}
      {key !== null && <p className="path">{key}</p>}
    </>
  );
}
