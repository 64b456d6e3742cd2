import { Check } from "lucide-react";
import { Banner } from "../../components/Banner";
import { t } from "../../i18n/messages";
import type { Contributed } from "../../ipc/generated/Contributed";
import { useShortPath } from "../marks/Path";
import { WebLink } from "../viewer/WebLink";

export function Outcome({ title, sent, patch }: Contributed) {
  const short = useShortPath();
  return (
    <div className="stack" role="status">
      <strong>{title}</strong>
      {sent?.notes.map((note) => (
        <Banner key={note} tone="warn">
          {note}
        </Banner>
      ))}
      {sent?.pushed_to && (
        <Banner tone="good" icon={Check}>
          {t("sending-pushed", { branch: sent.branch, url: sent.pushed_to })}
        </Banner>
      )}
      {sent?.pull_request && <WebLink url={sent.pull_request}>{t("sending-see-request")}</WebLink>}
      {sent?.compare_url && <WebLink url={sent.compare_url}>{t("sending-open-request")}</WebLink>}
      {patch !== null && <p>{t("sending-patch", { path: short(patch) })}</p>}
    </div>
  );
}
