import { ShieldX } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "../../components/Banner";
import { Tick } from "../../components/Fields";
import { Fold, FoldedList } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { Scroller } from "../../components/Scroller";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { InstallConsent } from "../../ipc/generated/InstallConsent";
import type { InstallExtra } from "../../ipc/generated/InstallExtra";
import type { InstallPlace } from "../../ipc/generated/InstallPlace";
import type { InstallScript } from "../../ipc/generated/InstallScript";
import { useShortPath } from "../marks/Path";
import { Diff } from "../viewer/Diff";
import { VisibleText } from "../viewer/invisible";
import { rowsOfText } from "../viewer/rows";
import type { Agreement } from "./useAgreement";
import "./Install.css";

interface EffectsProps {
  title: string;
  places?: InstallPlace[];
  extras?: InstallExtra[];
}

/** The folders, links and entries that a change makes, or takes away. */
export function Effects({ title, places = [], extras = [] }: EffectsProps) {
  const short = useShortPath();
  if (places.length + extras.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <FoldedList items={[...places, ...extras]} first={12} className="installing-effects">
        {(effect, index) => (
          <li key={index}>
            <Tag>{"kind" in effect ? kindOf(effect) : placeKind(effect)}</Tag>
            <span className="path">
              <VisibleText text={short(effect.path)} />
            </span>
            <span className="soft">
              {"kind" in effect ? effect.name : joinItems(effect.agent_names)}
            </span>
            {"kind" in effect && <ExtraText extra={effect} />}
          </li>
        )}
      </FoldedList>
    </section>
  );
}

function ExtraText({ extra: { kind, text } }: { extra: InstallExtra }) {
  if (text === null) return null;
  const quoted = (
    <Scroller className="install-text">
      <VisibleText text={text} />
    </Scroller>
  );
  return kind === "block" ? <Fold label={t("installing-block-text")}>{quoted}</Fold> : quoted;
}

const placeKind = ({ link_to }: InstallPlace) =>
  link_to === null ? t("installing-kind-folder") : t("installing-kind-link");

const kindOf = ({ kind }: InstallExtra) => t("installing-kind-extra", { kind });

export function Paths({ paths }: { paths: string[] }) {
  const short = useShortPath();
  return (
    <FoldedList items={paths} first={5} className="installing-paths">
      {(path) => (
        <li key={path} className="path">
          <VisibleText text={short(path)} />
        </li>
      )}
    </FoldedList>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  const short = useShortPath();
  return notes.map((note) => <Banner key={note}>{short(note)}</Banner>);
}

export function Scripts({
  scripts,
  agreement,
}: {
  scripts: InstallScript[];
  agreement: Agreement;
}) {
  const short = useShortPath();
  if (scripts.length === 0) return null;
  return (
    <div className="stack">
      {scripts.map(({ path, text }) => (
        <Diff
          key={path}
          title={short(path)}
          note={t("installing-script")}
          rows={rowsOfText(text)}
        />
      ))}
      <Yes
        to="run_scripts"
        label={t("installing-run-scripts", { count: scripts.length })}
        agreement={agreement}
      />
    </div>
  );
}

export function FailingAudit({
  children,
  agreement,
}: {
  children: ReactNode;
  agreement: Agreement;
}) {
  return (
    <Banner tone="bad" icon={ShieldX}>
      {children}
      <Yes to="despite_audit" label={t("installing-despite-audit")} agreement={agreement} />
    </Banner>
  );
}

/** What would be lost, and the yes that the dialog's button does not include. */
export function Edits({ paths, agreement }: { paths: string[]; agreement: Agreement }) {
  if (paths.length === 0) return null;
  return (
    <Banner tone="warn">
      <strong>{t("installing-edits")}</strong>
      <Paths paths={paths} />
      <Yes to="discard_edits" label={t("installing-discard")} agreement={agreement} />
    </Banner>
  );
}

function Yes(props: { to: keyof InstallConsent; label: string; agreement: Agreement }) {
  const { to, label, agreement } = props;
  return <Tick label={label} isOn={agreement.consent[to]} onToggle={() => agreement.toggle(to)} />;
}
