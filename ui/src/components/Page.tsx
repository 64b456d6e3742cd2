import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { t } from "../i18n/messages";
import { goBack, useHistory } from "../navigation/history";
import { useScrollMemory } from "../navigation/useScrollMemory";
import { IconButton } from "./Button";
import "./Page.css";

interface HeaderProps {
  title: string;
  /** Shown beside the title. */
  badges?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, badges, children }: HeaderProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The link that led here has left with its screen, and the keyboard needs a place to go on from.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <header className="page-header">
      <h1 ref={heading} className="truncate" tabIndex={-1} title={title}>
        {title}
      </h1>
      {badges}
      <div className="page-tools">{children}</div>
    </header>
  );
}

export function BackButton() {
  const hasPast = useHistory((history) => history.past.length > 0);
  return <IconButton icon={ArrowLeft} label={t("back")} isDisabled={!hasPast} onPress={goBack} />;
}

/** The part of a screen that scrolls. */
export function PageBody({ children }: { children: ReactNode }) {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  useScrollMemory(scroller);
  return (
    <div ref={setScroller} className="page-body">
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps) {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <div className="section-header">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      <div className="panel rows">{children}</div>
    </section>
  );
}

/** Label and value pairs. A pair with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
