import { useQuery } from "@tanstack/react-query";
import { CloudDownload } from "lucide-react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";

/** Fetches that are under way, and those that failed. They go on while other screens are open. */
export function Fetches() {
  const jobs = useQuery(read("fetch_jobs")).data;
  const stop = useAction("stop_fetch");
  if (!jobs?.length) return null;
  return (
    <div className="stack">
      {jobs.map(({ id, title, error }) => {
        const action = (
          <Button variant="link" onPress={() => stop.run({ id })}>
            {error ? t("dismiss") : t("sources-stop")}
          </Button>
        );
        return error ? (
          <Banner key={id} tone="warn" role="alert" action={action}>
            <strong>{error.message}</strong> {error.hint}
          </Banner>
        ) : (
          <Banner key={id} icon={CloudDownload} action={action}>
            <span role="status">{t("sources-fetching", { source: title })}</span>
          </Banner>
        );
      })}
    </div>
  );
}
