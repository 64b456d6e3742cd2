import { Banner } from "../../components/Banner";
import { PageBody, Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { FixButton } from "../fixes/FixButton";
import { statusLook } from "../marks/looks";
import { OriginTags } from "../marks/Marks";
import { Problems } from "../marks/Problems";
import { SuiteList } from "../suites/SuiteList";
import { SourceSection } from "../update/SourceSection";
import { About, Relatives } from "./About";
import { Findings } from "./Findings";
import { Ladder } from "./Ladder";
import { Locations } from "./Locations";
import { Measurements } from "./Measurements";
import "./OverviewTab.css";

export function OverviewTab({ page }: { page: SkillPage }) {
  const { card, score, problems } = page;
  const { tone } = statusLook[card.status.kind];
  const { text, action, target } = card.next;
  // The result below says what moved, so a banner would only repeat it.
  const isToldBelow = ["stale", "incomplete"].includes(card.status.kind) && page.results.length > 0;
  return (
    <PageBody>
      <div className="overview">
        <div className="overview-lead stack">
          {card.description !== null && <p className="overview-description">{card.description}</p>}
          <div className="inline">
            <OriginTags card={card} />
          </div>
          {(tone === "warn" || tone === "bad") && !isToldBelow && (
            <Banner
              tone={tone}
              action={
                target.kind !== "overview" && (
                  <RouteLink to={skillRoute(card.id, target)}>{action}</RouteLink>
                )
              }
            >
              {text}
            </Banner>
          )}
          {page.read_only === null && page.fixes.length > 1 && (
            <Banner
              action={<FixButton skill={card.id} choice={{ kind: "all" }} label={t("fix-all")} />}
            >
              {t("fix-count", { count: page.fixes.length })}
            </Banner>
          )}
        </div>
        <div className="column">
          {problems.length > 0 && (
            <Section title={t("problems")}>
              <Problems problems={problems} />
            </Section>
          )}
          {page.results.length > 0 && <Measurements page={page} />}
          <SuiteList page={page} />
          {score && <Ladder level={score.level} />}
          {score && <Findings page={page} score={score} />}
          {page.results.length + page.suites.length === 0 && <Measurements page={page} />}
        </div>
        <div className="column">
          {page.locations.length > 0 && <Locations page={page} />}
          {card.level !== null && <SourceSection id={card.id} />}
          <About page={page} />
          <Relatives page={page} />
        </div>
      </div>
    </PageBody>
  );
}
