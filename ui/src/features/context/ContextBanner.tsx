import { useQuery } from "@tanstack/react-query";
import { Banner } from "../../components/Banner";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { RouteLink } from "../../navigation/RouteLink";
import { contextRoute } from "../../navigation/routes";

/** Says so when an agent's listing is over its budget. */
export function ContextBanner({ neverUsed }: { neverUsed: number }) {
  const headline = useQuery(read("context_headline")).data;
  if (!headline) return null;
  const trim = { ...contextRoute(headline.agent), trim: true };
  return (
    <Banner tone="warn" action={<RouteLink to={trim}>{t("trim-review")}</RouteLink>}>
      <strong>{t("over-budget-headline", { text: headline.text })}</strong>{" "}
      {t("over-budget", { count: neverUsed })}
    </Banner>
  );
}
