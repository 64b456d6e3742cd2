import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../i18n/messages";
import { Button } from "./Button";

const STEP = 100;

interface ListProps<T> {
  items: T[];
  /** How many are shown before the person asks for more. */
  first?: number;
  className?: string;
  children: (item: T, index: number) => ReactNode;
}

/** A list of any length. `children` gives an `li` with its key. */
export function FoldedList<T>({ items, first = 8, className = "rows", children }: ListProps<T>) {
  const [shown, setShown] = useState(first);
  const rest = items.length - shown;
  return (
    <ul className={className}>
      {items.slice(0, shown).map(children)}
      {rest > 0 && (
        <li className="row">
          <Button variant="link" onPress={() => setShown(shown + STEP)}>
            {rest > STEP ? t("show-some-more", { step: STEP, rest }) : t("show-rest", { rest })}
          </Button>
        </li>
      )}
    </ul>
  );
}

/** Its content is not rendered, and so reads nothing, until it is opened. */
export function Fold({ label, children }: { label: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="fold">
      <Button variant="quiet" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        <ChevronRight />
        {label}
      </Button>
      {isOpen && children}
    </div>
  );
}
