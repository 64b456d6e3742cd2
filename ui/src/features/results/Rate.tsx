import type { ReactNode } from "react";
import { t } from "../../i18n/messages";
import type { PassRate } from "../../ipc/generated/PassRate";
import { formatInterval, formatPercent, type Interval } from "./words";

interface Props {
  rate: number | null;
  interval?: Interval | null;
  /** In place of the percentage. */
  label?: string;
  /** The side without the skill, or a rate that should be low. */
  isMuted?: boolean;
}

/** A dot on a scale from 0 to 100%, inside the band of its 95% interval. */
export function Rate({ rate, interval, label, isMuted }: Props) {
  if (rate === null) return <span className="soft">{t("not-measured")}</span>;
  const at = (share: number) => `${share * 100}%`;
  return (
    <span className="gauge" data-muted={isMuted || undefined}>
      <strong>{label ?? formatPercent(rate)}</strong>{" "}
      <span className="gauge-scale" aria-hidden="true">
        {interval && (
          <span
            className="gauge-band"
            style={{ left: at(interval[0]), right: at(1 - interval[1]) }}
          />
        )}
        <span className="gauge-dot" style={{ left: at(rate) }} />
      </span>
      {interval && <span className="count small">{formatInterval(interval)}</span>}
    </span>
  );
}

export function Passes({ of, isMuted }: { of: PassRate; isMuted?: boolean }) {
  const { runs, passes, unmeasured, pass_rate, interval } = of;
  if (runs === 0 && unmeasured === 0) return <span className="soft">{t("rate-not-run")}</span>;
  return (
    <>
      <Rate rate={pass_rate} interval={interval} label={`${passes}/${runs}`} isMuted={isMuted} />
      {runs > 0 && unmeasured > 0 && (
        <span className="soft small">{t("rate-lost", { count: unmeasured })}</span>
      )}
    </>
  );
}

interface FigureProps {
  label: string;
  note?: string | false;
  children: ReactNode;
}

/** One headline number, inside a `dl.figures`. */
export function Figure({ label, note, children }: FigureProps) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
      {note && <dd className="soft small">{note}</dd>}
    </div>
  );
}

export function RateTable({ columns, children }: { columns: string[]; children: ReactNode }) {
  return (
    <table className="rate-table">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  );
}
