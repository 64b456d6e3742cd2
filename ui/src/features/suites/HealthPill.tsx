import { Check, CircleDashed, Contrast, TrendingDown, TriangleAlert } from "lucide-react";
import { type Look, Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { SuiteHealth } from "../../ipc/generated/SuiteHealth";

const LOOKS: Record<SuiteHealth, Look> = {
  healthy: { tone: "good", icon: Check },
  degraded: { tone: "warn", icon: Contrast },
  "trending-down": { tone: "warn", icon: TrendingDown },
  critical: { tone: "warn", icon: TriangleAlert },
  "no-data": { tone: "neutral", icon: CircleDashed },
};

export function HealthPill({ health }: { health: SuiteHealth }) {
  return <Pill look={LOOKS[health]}>{t("suite-health", { health })}</Pill>;
}
