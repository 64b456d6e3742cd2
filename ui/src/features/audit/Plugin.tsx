import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { AuditPlugin } from "../../ipc/generated/AuditPlugin";
import { Problems } from "../marks/Problems";
import { Quote } from "./Hit";

/** What comes with the skill's plugin, and runs whether or not the skill is ever used. */
export function Plugin({
  plugin: { name, hooks, mcp_servers, problems },
}: {
  plugin: AuditPlugin;
}) {
  const parts = [
    ...hooks.map(({ event, command }) => [t("plugin-hook", { event }), command] as const),
    ...mcp_servers.map((it) => [t("plugin-server", { name: it.name }), it.target] as const),
  ];
  return (
    <Section title={t("plugin-parts", { name })}>
      {parts.length + problems.length === 0 && <p className="block soft">{t("plugin-no-parts")}</p>}
      {parts.length > 0 && (
        <FoldedList items={parts} first={4}>
          {([title, text], index) => (
            <li key={index} className="row plugin-part">
              <strong>{title}</strong>
              <Quote text={text} />
            </li>
          )}
        </FoldedList>
      )}
      {problems.length > 0 && <Problems problems={problems} />}
    </Section>
  );
}
