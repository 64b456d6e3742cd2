import { Button } from "../../components/Button";
import { Pill, Tag } from "../../components/Pill";
import { useAction } from "../../components/useAction";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Acceptance } from "../../ipc/generated/Acceptance";
import type { AuditHit } from "../../ipc/generated/AuditHit";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { SourceLink } from "../files/SourceLink";
import { acceptedLook, auditLook } from "../marks/looks";
import { useShortPath } from "../marks/Path";
import { VisibleText } from "../viewer/invisible";
import { isFlagged } from "./worstFirst";

interface Props {
  page: SkillPage;
  hit: AuditHit;
  onAccept: () => void;
}

export function Hit({ page, hit, onAccept }: Props) {
  const { file, line, status, place, why, key, accepted } = hit;
  const withdraw = useAction("withdraw_acceptance");
  const where = `${file}:${line}`;
  return (
    <li className="hit">
      <div className="hit-heading">
        {isFlagged(status) && (
          <Pill look={accepted ? acceptedLook : auditLook[status]}>
            {accepted ? t("hit-accepted") : t(`audit-status-${status}`)}
          </Pill>
        )}
        <span className="grow">
          <VisibleText text={why} />
        </span>
        <Tag>{t(`hit-place-${place}`)}</Tag>
        <SourceLink page={page} file={file} line={line} />
        {/* One button for both, so that the focus stays on it. */}
        {isFlagged(status) && (
          <Button
            aria-label={accepted ? t("withdraw-named", { where }) : t("accept-named", { where })}
            isPending={withdraw.isPending}
            onPress={accepted ? () => withdraw.run({ id: page.card.id, key }) : onAccept}
          >
            {accepted ? t("withdraw") : t("accept-ask")}
          </Button>
        )}
      </div>
      <Quote text={hit.match} />
      {accepted && <Accepted acceptance={accepted} />}
    </li>
  );
}

export function Quote({ text }: { text: string }) {
  return (
    <code className="quote">
      <VisibleText text={text} />
    </code>
  );
}

function Accepted({ acceptance: { reason, at, project } }: { acceptance: Acceptance }) {
  const short = useShortPath();
  const when = formatWrittenTime(at);
  return (
    <p className="small">
      {t("approval-note", { note: reason })}{" "}
      <span className="soft">
        {project === null
          ? t("accepted-by-you", { when })
          : t("accepted-in-project", { when, project: short(project) })}
      </span>
    </p>
  );
}
