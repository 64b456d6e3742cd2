import { useQuery } from "@tanstack/react-query";
import { Button } from "../../components/Button";
import { Facts, PageBody, PageHeader, Section } from "../../components/Page";
import { Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { General } from "./General";
import { Hosts } from "./Hosts";
import { OwnKey, Signers } from "./Keys";
import { Listing } from "./Listing";
import { Agents, Folders } from "./Places";
import "./SettingsScreen.css";

export function SettingsScreen() {
  const settings = useQuery(read("settings"));
  const openLog = useAction("open_log");
  return (
    <>
      <PageHeader title={t("settings")} />
      <Loaded query={settings}>
        {(page) => (
          <PageBody>
            <div className="column settings">
              <General />
              <Listing />
              <Folders folders={page.folders} />
              <Agents agents={page.agents} />
              <Hosts />
              <OwnKey state={page.key} signer={page.own_signer} />
              <Signers signers={page.signers} />
              <Section title={t("about")}>
                <div className="block">
                  <Facts
                    facts={[
                      [t("version"), page.version],
                      [t("data-folder"), page.data_folder],
                    ]}
                  />
                </div>
                <div className="row">
                  <p className="grow soft">{t("log-text")}</p>
                  <Button onPress={() => openLog.run()}>{t("log-open")}</Button>
                </div>
              </Section>
            </div>
          </PageBody>
        )}
      </Loaded>
    </>
  );
}
