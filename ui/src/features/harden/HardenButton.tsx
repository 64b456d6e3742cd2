import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import { ask } from "../runs/asking";

export function HardenButton({ skill }: { skill: string }) {
  return <Button onPress={() => ask({ to: "harden", skill })}>{t("harden-open")}</Button>;
}
