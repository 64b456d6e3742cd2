import { Banner } from "../../components/Banner";
import { joinSentences } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { FilterCounts } from "../../ipc/generated/FilterCounts";
import { RouteLink } from "../../navigation/RouteLink";
import { RerunStaleButton } from "../runs/RunButtons";

export function AttentionBanner({ counts }: { counts: FilterCounts }) {
  const [headline, ...rest] = [
    counts.wont_load > 0 && t("attention-wont-load", { count: counts.wont_load }),
    counts.risky > 0 && t("attention-risky", { count: counts.risky }),
    counts.stale > 0 && t("attention-stale", { count: counts.stale }),
  ].filter(Boolean);
  if (!headline) return null;
  return (
    <Banner
      tone="warn"
      action={
        <>
          {counts.stale > 0 && <RerunStaleButton />}
          <RouteLink to={{ screen: "inbox" }}>{t("attention-action")}</RouteLink>
        </>
      }
    >
      <strong>{headline}</strong> {joinSentences(rest)}
    </Banner>
  );
}
