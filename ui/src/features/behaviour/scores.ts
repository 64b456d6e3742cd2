import { numberFormat } from "../../i18n/format";
import { t } from "../../i18n/messages";

const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const plain = numberFormat(digits);
const signed = numberFormat({ ...digits, signDisplay: "always" });

export const formatScore = (score: number | null) =>
  score === null ? t("not-measured") : plain.format(score);

export const formatLift = (lift: number | null) =>
  lift === null ? t("not-measured") : signed.format(lift);
