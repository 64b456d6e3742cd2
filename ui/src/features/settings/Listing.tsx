import { Dropdown } from "../../components/Choices";
import { SwitchRow } from "../../components/Fields";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import { usePreferences } from "./preferences";

const WINDOW_SIZES = [128_000, 200_000, 272_000, 400_000, 1_000_000];
const USUAL = "usual";

/** What the Context screen works from. */
export function Listing() {
  const { preferences, change } = usePreferences();
  if (!preferences) return null;
  const chosen = preferences.context_window;
  // The settings file may hold any size.
  const sizes = [...new Set([...WINDOW_SIZES, chosen ?? []].flat())].sort((a, b) => a - b);
  return (
    <Section title={t("settings-context")}>
      <SwitchRow
        label={t("read-usage")}
        description={t("read-usage-text")}
        isOn={preferences.read_usage}
        onChange={(read_usage) => change({ read_usage })}
      />
      <div className="row">
        <div className="grow">
          <strong>{t("context-window")}</strong>
          <p className="soft">{t("context-window-text")}</p>
        </div>
        <Dropdown
          variant="plain"
          label={t("context-window")}
          options={[
            { value: USUAL, label: t("context-window-usual") },
            ...sizes.map((tokens) => ({ value: `${tokens}`, label: t("card-tokens", { tokens }) })),
          ]}
          value={chosen === null ? USUAL : `${chosen}`}
          onChange={(size) => change({ context_window: size === USUAL ? null : Number(size) })}
        />
      </div>
    </Section>
  );
}
