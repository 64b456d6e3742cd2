import { Button } from "../../components/Button";
import { Segments } from "../../components/Choices";
import { FoldedList } from "../../components/Folded";
import { Facts, Section } from "../../components/Page";
import { useAction } from "../../components/useAction";
import { formatCount, formatDay, formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Ownership } from "../../ipc/generated/Ownership";
import type { SkillLink } from "../../ipc/generated/SkillLink";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { Path, useShortPath } from "../marks/Path";
import { usageInFull } from "../marks/usage";
import { WebLink } from "../viewer/WebLink";

export function About({ page }: { page: SkillPage }) {
  const { card, cases, origin } = page;
  const short = useShortPath();
  const triggers = { should: cases.should_trigger, shouldNot: cases.should_not_trigger };
  return (
    <Section title={t("about")}>
      <div className="block">
        <Facts
          facts={[
            [t("folder"), short(card.path)],
            [t("modified"), card.level !== null && formatDay(card.modified)],
            [t("tokens"), card.tokens !== null && t("tokens-estimate", { tokens: card.tokens })],
            [t("usage"), card.level !== null && usageInFull(card.usage)],
            [t("cases-tasks"), card.level !== null && formatCount(cases.tasks)],
            [
              t("cases-triggers"),
              triggers.should + triggers.shouldNot > 0 && t("cases-trigger-counts", triggers),
            ],
            [t("cases-misses"), cases.open_misses > 0 && formatCount(cases.open_misses)],
          ]}
        />
      </div>
      {origin && (
        <div className="block">
          <Facts
            facts={[
              [
                t("origin-source"),
                <WebLink key="source" url={origin.url ?? ""}>
                  {origin.source}
                </WebLink>,
              ],
              [t("version"), origin.version],
              [t("origin-updated"), origin.updated_at && formatWrittenTime(origin.updated_at)],
              [t("origin-recorded"), short(origin.recorded_in)],
            ]}
          />
        </div>
      )}
      {card.level !== null && <OwnershipSwitch page={page} />}
    </Section>
  );
}

function OwnershipSwitch({ page: { card, ownership_chosen } }: { page: SkillPage }) {
  const save = useAction("set_ownership");
  const choose = (ownership: Ownership | null) => save.run({ id: card.id, ownership });
  return (
    <div className="block stack">
      <div className="inline">
        <Segments<Ownership>
          label={t("ownership")}
          options={[
            { value: "mine", label: t("filter-mine") },
            { value: "installed", label: t("filter-installed") },
          ]}
          value={save.pendingArgs?.[0].ownership ?? card.ownership}
          onChange={choose}
        />
        {ownership_chosen && (
          <Button variant="quiet" onPress={() => choose(null)}>
            {t("ownership-reset")}
          </Button>
        )}
      </div>
      <p className="soft small">{t(`ownership-text-${card.ownership}`)}</p>
    </div>
  );
}

export function Relatives({ page }: { page: SkillPage }) {
  const lists: [string, SkillLink[]][] = [
    [t("relatives-parent"), page.parent ? [page.parent] : []],
    [t("sync-generated-from"), page.generated_from ? [page.generated_from] : []],
    [t("sync-generated-copies"), page.generated_copies],
    [t("relatives-nested"), page.card.nested],
    [t("relatives-drifted"), page.drifted_copies],
    [t("relatives-identical"), page.identical_copies],
  ];
  return lists
    .filter(([, links]) => links.length > 0)
    .map(([title, links]) => (
      <Section key={title} title={title}>
        <FoldedList items={links} first={5}>
          {({ id, name, path }) => (
            <li key={path} className="block">
              <RouteLink to={skillRoute(id)}>{name}</RouteLink>
              <Path>{path}</Path>
            </li>
          )}
        </FoldedList>
      </Section>
    ));
}
