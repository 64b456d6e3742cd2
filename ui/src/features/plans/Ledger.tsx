import { useQuery } from "@tanstack/react-query";
import { Banner } from "../../components/Banner";
import { Loaded } from "../../components/States";
import { formatCount, formatRate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { PlanLedger } from "../../ipc/generated/PlanLedger";
import type { PlanRunId } from "../../ipc/generated/PlanRunId";
import type { PlanSpend } from "../../ipc/generated/PlanSpend";
import "./Ledger.css";

export function Ledger({ run }: { run: PlanRunId }) {
  const ledger = useQuery(read("plan_ledger", { run }));
  return <Loaded query={ledger}>{(data) => <Figures ledger={data} />}</Loaded>;
}

function Figures({ ledger: { total, main, agents, note } }: { ledger: PlanLedger }) {
  const titles = [t("plans-elapsed"), t("plans-tool-calls"), t("plans-tokens")];
  const rows = [{ label: t("plans-main"), spend: main }, ...agents];
  return (
    <>
      <dl className="plan-totals">
        {figuresOf(total).map((figure, index) => (
          <div key={titles[index]} className="panel block">
            <dt className="soft">{titles[index]}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {note && <Banner>{note}</Banner>}
      {agents.length > 0 && (
        <div className="panel">
          <table className="plan-agents">
            <thead>
              <tr>
                {[t("plans-agent"), ...titles, t("plans-share")].map((title) => (
                  <th key={title}>{title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ label, spend }, row) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two agents may have one label
                <tr key={row}>
                  <td>{label}</td>
                  {figuresOf(spend).map((figure, index) => (
                    <td key={titles[index]}>{figure}</td>
                  ))}
                  <td>
                    {recorded(spend.share, formatRate)}
                    <span className="plan-share">
                      <span style={{ width: `${(spend.share ?? 0) * 100}%` }} />
                    </span>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {total.tokens && <p className="soft small">{t("plans-token-kinds", { ...total.tokens })}</p>}
    </>
  );
}

function figuresOf({ elapsed_ms, tool_calls, tokens }: PlanSpend) {
  return [
    recorded(elapsed_ms, duration),
    recorded(tool_calls, formatCount),
    recorded(tokens?.total ?? null, formatCount),
  ];
}

function recorded(figure: number | null, format: (figure: number) => string) {
  return figure === null ? <span className="soft">{t("plans-not-recorded")}</span> : format(figure);
}

function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return t("plans-seconds", { seconds: Math.round(milliseconds / 100) / 10 });
  if (minutes < 60) return t("plans-minutes", { minutes, seconds: seconds % 60 });
  return t("plans-hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
