import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useScrollMemory } from "../navigation/useScrollMemory";
import { Scroller } from "./Scroller";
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
    // The keyboard goes on from the top of a new screen, unless a part of it has taken the focus.
    if (!document.activeElement?.closest(".detail-tabs, .modal")) heading.current?.focus();
  }, []);
  return (
    <header className="page-header">
      <div className="page-title">
        <h1 ref={heading} className="truncate" tabIndex={-1} title={title}>
          {title}
        </h1>
        {badges && <div className="page-badges">{badges}</div>}
      </div>
      <div className="page-tools">{children}</div>
    </header>
  );
}

/** The part of a screen that scrolls. */
export function PageBody({ children }: { children: ReactNode }) {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  useScrollMemory(scroller);
  return (
    <Scroller ref={setScroller} className="page-body">
      {children}
    </Scroller>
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
