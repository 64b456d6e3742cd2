import { t } from "../../i18n/messages";
import type { SuiteDimension } from "../../ipc/generated/SuiteDimension";

export function Dimensions({ dimensions }: { dimensions: SuiteDimension[] }) {
  return dimensions.map(({ name, score, max, reason }) => (
    <p key={name} className="small">
      {t("suite-dimension", { name, score, max })} <span className="soft">{reason}</span>
    </p>
  ));
}
