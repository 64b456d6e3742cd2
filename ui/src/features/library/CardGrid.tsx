import { t } from "../../i18n/messages";
import { SkillCard } from "./SkillCard";
import type { VisibleCards } from "./useVisibleCards";
import "./CardGrid.css";

export const CARD_ROW_HEIGHT = 190;
const NARROWEST_COLUMN = 325;

export const columnsFor = (width: number) => Math.max(1, Math.floor(width / NARROWEST_COLUMN));

export function CardGrid({ visible, columns }: { visible: VisibleCards; columns: number }) {
  return (
    <ul
      className="card-grid"
      aria-label={t("skills")}
      style={{
        gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
        gridAutoRows: CARD_ROW_HEIGHT,
        paddingTop: visible.above,
        paddingBottom: visible.below,
      }}
    >
      {visible.slots.map(({ index, card }) => (
        <li
          key={card?.id ?? index}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={visible.total}
        >
          {card ? <SkillCard card={card} /> : <div className="card panel" />}
        </li>
      ))}
    </ul>
  );
}
