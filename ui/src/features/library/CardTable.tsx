import { memo } from "react";
import { Spacer, TABLE_ROW_HEIGHT } from "../../components/LongList";
import { formatCount, formatDay, joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Card } from "../../ipc/generated/Card";
import { LevelMark, OriginTags, StatusPill } from "../marks/Marks";
import { usageInFull, usesOf } from "../marks/usage";
import { CardLink, NestedMenu, NextStepLink } from "./CardLinks";
import type { VisibleCards } from "./useVisibleCards";
import "./CardTable.css";

export function CardTable({ visible }: { visible: VisibleCards }) {
  return (
    <table
      className="long-table card-table"
      aria-label={t("skills")}
      aria-rowcount={visible.total + 1}
    >
      <thead>
        <tr aria-rowindex={1}>
          <th>{t("column-name")}</th>
          <th data-column="level">{t("level")}</th>
          <th data-column="status">{t("column-status")}</th>
          <th data-column="agents">{t("agents")}</th>
          <th data-column="tokens">{t("tokens")}</th>
          <th data-column="usage">{t("usage")}</th>
          <th data-column="modified">{t("modified")}</th>
          <th data-column="next">{t("column-next")}</th>
        </tr>
      </thead>
      <tbody>
        <Spacer height={visible.above} />
        {visible.slots.map(({ index, card }) => (
          <tr
            key={card?.id ?? index}
            aria-rowindex={index + 2}
            data-index={index}
            data-status={card?.status.kind}
            style={{ height: TABLE_ROW_HEIGHT }}
          >
            {card ? <Cells card={card} /> : <td />}
          </tr>
        ))}
        <Spacer height={visible.below} />
      </tbody>
    </table>
  );
}

const Cells = memo(function Cells({ card }: { card: Card }) {
  const agents = joinItems(card.agents);
  return (
    <>
      <td title={card.description ?? undefined}>
        <div className="table-name">
          <CardLink card={card} />
          <NestedMenu card={card} />
          <div className="card-tags grow">
            <OriginTags card={card} />
          </div>
          <span className="table-description truncate soft">{card.description}</span>
        </div>
      </td>
      <td>
        <LevelMark level={card.level} label={card.level_label} />
      </td>
      <td title={card.status.label}>
        <StatusPill status={card.status} />
      </td>
      <td data-column="agents" className="soft" title={agents}>
        {agents}
      </td>
      <td data-column="tokens" className="count">
        {card.tokens !== null && formatCount(card.tokens)}
      </td>
      <td data-column="usage" className="count" title={usageInFull(card.usage)}>
        {usesOf(card.usage)}
      </td>
      <td data-column="modified" className="soft">
        {formatDay(card.modified)}
      </td>
      <td data-column="next" title={card.next.text}>
        <NextStepLink card={card} />
      </td>
    </>
  );
});
