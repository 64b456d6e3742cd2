import { numberFormat } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { RunConditions } from "../../ipc/generated/RunConditions";
import type { RunInfo } from "../../ipc/generated/RunInfo";

export type Interval = [low: number, high: number];

const percent = numberFormat({ style: "percent" });
const signed = numberFormat({
  signDisplay: "exceptZero",
  maximumFractionDigits: 0,
});
const dollars = numberFormat({ style: "currency", currency: "USD" });

/** Only all or none is shown as 100% or 0%. */
export function formatPercent(rate: number): string {
  return percent.format(rate > 0 && rate < 1 ? Math.min(Math.max(rate, 0.01), 0.99) : rate);
}

export const formatPoints = (margin: number) => signed.format(margin * 100);

export function formatDollars(amount: number): string {
  if (amount > 0 && amount < 0.01) return t("cost-under", { cent: dollars.format(0.01) });
  return dollars.format(amount);
}

export const formatInterval = ([low, high]: Interval) =>
  t("rate-interval", { low: Math.round(low * 100), high: Math.round(high * 100) });

export function conditionsOf(agent: RunConditions, resolved: string | null = null): string[] {
  const host = t("host-name", { host: agent.host });
  return [
    agent.hostVersion === null ? host : `${host} ${agent.hostVersion}`,
    resolved ?? agent.model ?? t("run-default-model"),
    agent.backend,
  ].filter(Boolean);
}

export const conditionsOfRun = (run: RunInfo) => conditionsOf(run.agent, run.model_resolved);
