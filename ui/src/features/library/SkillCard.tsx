import { memo } from "react";
import { Tag } from "../../components/Pill";
import { formatCompact } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Card } from "../../ipc/generated/Card";
import { LevelMark, OriginTags, StatusPill } from "../marks/Marks";
import { usageInFull, usesOf } from "../marks/usage";
import { CardLink, NestedMenu, NextStepLink } from "./CardLinks";
import "../../components/Card.css";

const MOST_AGENTS_NAMED = 2;

export const SkillCard = memo(function SkillCard({ card }: { card: Card }) {
  const agents =
    card.agents.length > MOST_AGENTS_NAMED
      ? [t("mark-agents", { count: card.agents.length })]
      : card.agents;
  const figures = [
    card.tokens !== null && t("card-tokens", { tokens: formatCompact(card.tokens) }),
    card.usage.kind === "counted" && usesOf(card.usage),
  ];
  return (
    <article
      className="card panel"
      aria-label={card.name}
      data-testid="card"
      data-status={card.status.kind}
      data-nested={card.nested.length > 0}
    >
      <div className="card-line">
        <h2 className="truncate" title={card.name}>
          <CardLink card={card} />
        </h2>
        <LevelMark level={card.level} label={card.level_label} />
      </div>
      <p className="card-description">{card.description ?? <em>{t("no-description")}</em>}</p>
      <div className="card-tags">
        <OriginTags card={card} />
        {[...new Set([...agents, ...card.folders])].map((place) => (
          <Tag key={place}>{place}</Tag>
        ))}
      </div>
      <div className="card-line">
        <StatusPill status={card.status} />
        <NestedMenu card={card} />
        <span className="count truncate" title={usageInFull(card.usage)}>
          {figures.filter(Boolean).join(" · ")}
        </span>
      </div>
      <div className="card-line card-next" title={card.next.text}>
        <span className="truncate">{card.next.text}</span>
        <NextStepLink card={card} />
      </div>
    </article>
  );
});
