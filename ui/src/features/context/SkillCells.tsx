import { Pill } from "../../components/Pill";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ContextRow } from "../../ipc/generated/ContextRow";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { useShortPath } from "../marks/Path";
import { usageInFull, usesOf } from "../marks/usage";
import { fateLook, fateOf } from "./fates";

/** `costliest` is the cost that fills the bar. */
export function SkillCells({ row, costliest }: { row: ContextRow; costliest: number }) {
  const { id, name, listed, line, cost, wanted, usage } = row;
  const reason = useShortPath()(row.reason ?? "");
  const fate = fateOf(row);
  const width = (amount: number) => `${(amount / Math.max(costliest, 1)) * 100}%`;
  const link = (
    <td title={line ?? name}>
      <RouteLink className="name-link" to={skillRoute(id)}>
        {name}
      </RouteLink>
    </td>
  );
  if (row.position === "off") {
    return (
      <>
        {link}
        <td className="soft" title={reason}>
          {reason}
        </td>
      </>
    );
  }
  return (
    <>
      {link}
      <td title={reason}>
        <Pill look={fateLook[fate]}>{t(`listed-${listed}`)}</Pill>
      </td>
      <td title={reason}>
        {wanted === 0 ? (
          <span className="soft">{reason}</span>
        ) : (
          <div className="cost" data-fate={fate}>
            <div className="cost-track">
              <div className="cost-wanted" style={{ width: width(wanted) }} />
              <div style={{ width: width(cost) }} />
            </div>
            <span className="count">
              {cost < wanted ? t("cost-of", { cost, wanted }) : formatCount(cost)}
            </span>
          </div>
        )}
      </td>
      <td data-column="usage" className="count" title={usageInFull(usage)}>
        {usesOf(usage)}
      </td>
    </>
  );
}
