import { useQuery } from "@tanstack/react-query";
import { Segments } from "../../components/Choices";
import { SwitchRow } from "../../components/Fields";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { LanguageRow } from "./LanguageRow";
import { THEMES, usePreferences } from "./preferences";

export function General() {
  const { preferences, change } = usePreferences();
  // A tray can come and go, and no event says so.
  const hasTray = useQuery({ ...read("desktop_status"), refetchOnMount: "always" }).data?.tray;
  if (!preferences) return null;
  return (
    <Section title={t("general")}>
      <div className="row">
        <strong className="grow">{t("theme")}</strong>
        <Segments
          label={t("theme")}
          options={THEMES.map((theme) => ({ value: theme, label: t(`theme-${theme}`) }))}
          value={preferences.theme}
          onChange={(theme) => change({ theme })}
        />
      </div>
      <LanguageRow value={preferences.language} onChange={(language) => change({ language })} />
      <SwitchRow
        label={t("notifications")}
        description={t("notifications-text")}
        isOn={preferences.notifications}
        onChange={(notifications) => change({ notifications })}
      />
      <SwitchRow
        label={t("close-to-tray")}
        description={hasTray === false ? t("close-to-tray-none") : t("close-to-tray-text")}
        isOn={preferences.close_to_tray && hasTray !== false}
        isDisabled={!hasTray}
        onChange={(close_to_tray) => change({ close_to_tray })}
      />
      <SwitchRow
        label={t("start-at-login")}
        description={t("start-at-login-text")}
        isOn={preferences.start_at_login}
        onChange={(start_at_login) => change({ start_at_login })}
      />
    </Section>
  );
}
