import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { PageBody } from "../../components/Page";
import { Loaded } from "../../components/States";
import { read } from "../../ipc/cache";
import type { AuditPage } from "../../ipc/generated/AuditPage";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { AcceptDialog, type Accepting } from "./AcceptDialog";
import { Group } from "./Group";
import { Plugin } from "./Plugin";
import { Summary } from "./Summary";
import { worstFirst } from "./worstFirst";
import "./AuditTab.css";

export function AuditTab({ page }: { page: SkillPage }) {
  return (
    <Loaded query={useQuery(read("audit", { id: page.card.id }))}>
      {(audit) => <Audit page={page} audit={audit} />}
    </Loaded>
  );
}

function Audit({ page, audit }: { page: SkillPage; audit: AuditPage }) {
  const [accepting, setAccepting] = useState<Accepting | null>(null);
  return (
    <PageBody>
      <div className="column">
        <Summary audit={audit} />
        {audit.plugin && <Plugin plugin={audit.plugin} />}
        {worstFirst(audit.scorecard.groups).map((group) => (
          <Group key={group.id} page={page} group={group} onAccept={setAccepting} />
        ))}
      </div>
      {accepting && (
        <AcceptDialog card={page.card} {...accepting} onClose={() => setAccepting(null)} />
      )}
    </PageBody>
  );
}
