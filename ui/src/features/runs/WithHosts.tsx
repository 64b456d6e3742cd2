import { useQuery } from "@tanstack/react-query";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/Button";
import { FormDialog } from "../../components/FormDialog";
import { Empty, Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { DetectedHost } from "../../ipc/generated/DetectedHost";
import type { HostsPage } from "../../ipc/generated/HostsPage";
import { navigate } from "../../navigation/history";
import { stopAsking } from "./asking";

export type Hosts = [DetectedHost, ...DetectedHost[]];

const IDLE = { isPending: false, error: null };

/** `api` needs no program, so alone it counts only once it has an address. */
function usableHosts({ hosts, has_api_address }: HostsPage): DetectedHost[] {
  const usable = hosts.filter(({ host, program }) => host === "api" || program !== null);
  return usable.length > 1 || has_api_address ? usable : [];
}

/** Gives `children` the hosts that can run, or says in a dialog of its own that there are none. */
export function WithHosts({ children }: { children: (hosts: Hosts) => ReactNode }) {
  const query = useQuery(read("hosts"));
  const [first, ...rest] = query.data ? usableHosts(query.data) : [];
  if (first) return children([first, ...rest]);

  const openSettings = () => {
    stopAsking();
    navigate({ screen: "settings" });
  };
  return (
    <FormDialog
      title={t("hosts-looking")}
      action={null}
      command={IDLE}
      onSubmit={stopAsking}
      onClose={stopAsking}
    >
      <Loaded query={query}>
        {() => (
          <Empty icon={Bot} title={t("hosts-none")} text={t("hosts-none-text")}>
            <Button onPress={() => query.refetch()}>{t("hosts-look-again")}</Button>
            <Button onPress={openSettings}>{t("go-to", { place: t("settings") })}</Button>
          </Empty>
        )}
      </Loaded>
    </FormDialog>
  );
}
