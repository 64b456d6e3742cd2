import { SwitchRow } from "../../components/Fields";
import { t } from "../../i18n/messages";

export function GradersSwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <SwitchRow
      label={t("behaviour-majority")}
      description={t("behaviour-majority-text")}
      {...props}
    />
  );
}
