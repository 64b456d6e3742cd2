import { Banner } from "../../components/Banner";
import { t } from "../../i18n/messages";
import type { ComparePage } from "../../ipc/generated/ComparePage";
import { VisibleText } from "../viewer/invisible";
import { verdictLook } from "./looks";
import { RevertButton } from "./RevertButton";

export function Verdict({ id, page, before }: { id: string; page: ComparePage; before: string }) {
  const { comparison, difference, can_revert } = page;
  const revert = can_revert && <RevertButton id={id} to={before} />;
  if (comparison) {
    return (
      <Banner {...verdictLook[comparison.verdict]} action={revert}>
        <strong className="compare-title">{comparison.title}</strong>{" "}
        <VisibleText text={comparison.account} />
      </Banner>
    );
  }
  const count = difference?.files.length ?? 0;
  return count > 0 && <Banner action={revert}>{t("versions-untried", { count })}</Banner>;
}
