import { memo, useMemo } from "react";
import { Button } from "../../components/Button";
import { Tag } from "../../components/Pill";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import { FATES, fateLabel, fateOf } from "./fates";
import { slicesOf } from "./slices";
import "./Budget.css";

export function Budget({ report, onTrim }: { report: ContextReport; onTrim: () => void }) {
  return (
    <section className="budget panel" aria-label={t("budget")}>
      <div className="budget-heading">
        <h2>{report.headline}</h2>
        <Tag>{t("estimate")}</Tag>
        {report.trim && (
          <Button variant="primary" onPress={onTrim}>
            {t("trim-review")}
          </Button>
        )}
      </div>
      <Chart report={report} />
      <p className="soft small">{report.estimate}</p>
    </section>
  );
}

const Chart = memo(function Chart({ report }: { report: ContextReport }) {
  const { skills, budget, wanted, used, reserved } = report;
  const scale = Math.max(wanted, used, budget?.limit ?? 0, 1);
  const counts = FATES.map((fate) => ({
    fate,
    count: skills.filter((row) => fateOf(row) === fate).length,
  }));
  return (
    <>
      <div className="chart">
        {wanted > used && <Bar report={report} measure="wanted" scale={scale} />}
        <Bar report={report} measure="cost" scale={scale} />
      </div>
      <ul className="legend">
        {reserved > 0 && <li data-fate="built-in">{t("chart-built-in")}</li>}
        {counts
          .filter(({ count }) => count > 0)
          .map(({ fate, count }) => (
            <li key={fate} data-fate={fate}>
              {fateLabel(fate, count)}
            </li>
          ))}
        {budget && <li className="legend-limit">{t("chart-budget", { ...budget })}</li>}
      </ul>
    </>
  );
});

interface BarProps {
  report: ContextReport;
  measure: "cost" | "wanted";
  scale: number;
}

/** The table under the chart has the same figures, for those who cannot see or point. */
function Bar({ report, measure, scale }: BarProps) {
  const slices = useMemo(() => slicesOf(report.skills, measure, scale), [report, measure, scale]);
  const total = measure === "cost" ? report.used : report.wanted;
  const builtIn = total - slices.reduce((sum, { amount }) => sum + amount, 0);
  const share = (amount: number) => `${(amount / scale) * 100}%`;
  return (
    <>
      <span className="soft">{measure === "cost" ? t("chart-sent") : t("chart-in-full")}</span>
      <div className="chart-bar" aria-hidden="true">
        {builtIn > 0 && <div data-fate="built-in" style={{ width: share(builtIn) }} />}
        {slices.map(({ fate, amount, names }, index) => (
          <div
            // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and a slice has no state
            key={index}
            data-fate={fate}
            style={{ width: share(amount) }}
            title={t("chart-slice", { count: names.length, name: names[0] ?? "", amount })}
          />
        ))}
        {report.budget && (
          <span className="chart-limit" style={{ left: share(report.budget.limit) }} />
        )}
      </div>
      <span className="count">
        <strong>{formatCount(total)}</strong> {t("characters")}
      </span>
    </>
  );
}
