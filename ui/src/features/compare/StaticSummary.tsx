import { FoldedList } from "../../components/Folded";
import type { StaticDifference } from "../../ipc/generated/StaticDifference";
import { VisibleText } from "../viewer/invisible";

/** Level, tokens, risks and findings of one version against another. */
export function StaticSummary({ difference }: { difference: StaticDifference }) {
  return (
    <FoldedList items={[...new Set(difference.summary)]} first={6} className="soft">
      {(sentence) => (
        <li key={sentence}>
          <VisibleText text={sentence} />
        </li>
      )}
    </FoldedList>
  );
}
