import { useQuery } from "@tanstack/react-query";
import { CloudDownload } from "lucide-react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { FetchJob } from "../../ipc/generated/FetchJob";

/** Fetches that are under way, and those that failed. They go on while other screens are open. */
export function Fetches() {
  return useQuery(read("fetch_jobs")).data?.map((job) => <Fetch key={job.id} {...job} />);
}

function Fetch({ id, title, error }: FetchJob) {
  const stop = useAction("stop_fetch");
  const action = (
    <Button variant="link" onPress={() => stop.run({ id })}>
      {error ? t("dismiss") : t("sources-stop")}
    </Button>
  );
  return error ? (
    <Banner tone="warn" role="alert" action={action}>
      <strong>{error.message}</strong> {error.hint}
    </Banner>
  ) : (
    <Banner icon={CloudDownload} action={action}>
      <span role="status">{t("sources-fetching", { source: title })}</span>
    </Banner>
  );
}
