import { type ReactNode, useMemo } from "react";
import { Segments } from "../../components/Choices";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import { countInvisible, VisibleText } from "./invisible";
import type { Mode } from "./modes";
import "./Pane.css";

interface Props {
  title: string;
  subtitle?: string;
  /** The file's text, if it has any. */
  source: string | null;
  modes: Mode[];
  mode: Mode;
  onModeChange: (mode: Mode) => void;
  /** Buttons for the end of the header. */
  tools?: ReactNode;
  children: ReactNode;
}

/** The frame around one file: its name, the ways to look at it, and a warning of hidden text. */
export function Pane(props: Props) {
  const { title, subtitle, source, modes, mode, onModeChange, tools, children } = props;
  const invisible = useMemo(() => countInvisible(source ?? ""), [source]);
  const labels: Record<Mode, string> = {
    rendered: t("mode-rendered"),
    source: t("mode-source"),
    changes: t("mode-changes"),
  };
  return (
    <section className="pane panel" aria-label={subtitle ? `${title} ${subtitle}` : title}>
      <div className="pane-header">
        <strong>
          <VisibleText text={title} />
        </strong>
        <span className="path">{subtitle && <VisibleText text={subtitle} />}</span>
        {invisible > 0 && <Tag tone="warn">{t("invisible-count", { count: invisible })}</Tag>}
        {modes.length > 1 && (
          <Segments
            label={t("mode")}
            options={modes.map((value) => ({ value, label: labels[value] }))}
            value={mode}
            onChange={onModeChange}
          />
        )}
        {tools}
      </div>
      {children}
    </section>
  );
}
