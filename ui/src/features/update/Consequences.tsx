import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { UpdateReview } from "../../ipc/generated/UpdateReview";
import { StaticSummary } from "../compare/StaticSummary";
import { useShortPath } from "../marks/Path";
import { VisibleText } from "../viewer/invisible";

/** What the update does to the skill's standing, to other files, and to the user's own work. */
export function Consequences({ review }: { review: UpdateReview }) {
  const { difference, going_stale, elsewhere, notes, copies } = review;
  const short = useShortPath();
  const files = copies.flatMap((it) => it.files);
  const own = files.filter(({ outcome }) => outcome === "kept" || outcome === "merged");
  const distinct = [...new Map(own.map((file) => [file.path, file])).values()];
  const lists = [going_stale, elsewhere, notes].filter((list) => list.length > 0);
  return (
    <div className="update-consequences">
      <Section title={t("update-effects")}>
        <div className="block">
          <StaticSummary difference={difference} />
        </div>
        {lists.map((list) => (
          <ul key={list[0]} className="block">
            {list.map((sentence) => (
              <li key={sentence}>
                <VisibleText text={short(sentence)} />
              </li>
            ))}
          </ul>
        ))}
      </Section>
      {distinct.length > 0 && (
        <Section title={t("update-your-work")}>
          <FoldedList items={distinct} first={5}>
            {({ path, outcome }) => (
              <li key={path} className="row">
                <code className="grow">
                  <VisibleText text={path} />
                </code>
                <Tag tone="good">{t("update-outcome", { outcome })}</Tag>
              </li>
            )}
          </FoldedList>
        </Section>
      )}
    </div>
  );
}
