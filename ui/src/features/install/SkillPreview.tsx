import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { Field } from "../../components/Fields";
import { FoldedList } from "../../components/Folded";
import { Pill } from "../../components/Pill";
import { joinSentences } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { InstallClash } from "../../ipc/generated/InstallClash";
import type { InstallSkill } from "../../ipc/generated/InstallSkill";
import { auditLook } from "../marks/looks";
import { useShortPath } from "../marks/Path";
import { VisibleText } from "../viewer/invisible";
import { Effects } from "./Parts";

interface Props {
  skill: InstallSkill;
  onRename: (name: string) => void;
}

export function SkillPreview({ skill, onRename }: Props) {
  const { name, source, version, commit, files, clash, places, extras } = skill;
  const short = useShortPath();
  const facts = [source && short(source), version ?? commit?.slice(0, 7)];
  return (
    <article className="panel block stack" aria-label={name}>
      <div className="inline">
        <strong>{name}</strong>
        <span className="soft grow truncate">{facts.filter(Boolean).join(" · ")}</span>
        <span className="count">{t("installing-files", { count: files })}</span>
      </div>
      {clash && <Clash name={name} clash={clash} onRename={onRename} />}
      {source !== null && <Audit skill={skill} />}
      <Effects title={t("installing-adds")} places={places} extras={extras} />
      {!clash && places.length + extras.length === 0 && (
        <p className="soft">{t("installing-has-it")}</p>
      )}
    </article>
  );
}

function Audit({ skill: { risks, abilities } }: { skill: InstallSkill }) {
  return (
    <section aria-label={t("audit")}>
      <h3>{t("audit")}</h3>
      <p className="soft">{joinSentences(abilities)}</p>
      {risks.length === 0 && <p className="soft">{t("installing-no-risks")}</p>}
      <FoldedList items={risks} first={4} className="installing-effects">
        {({ status, label, file, line }, index) => (
          <li key={index}>
            <Pill look={auditLook[status]}>{t(`audit-status-${status}`)}</Pill>
            <span>{label}</span>
            <span className="path">
              <VisibleText text={`${file}:${line}`} />
            </span>
          </li>
        )}
      </FoldedList>
    </section>
  );
}

interface ClashProps {
  name: string;
  clash: InstallClash;
  onRename: (name: string) => void;
}

function Clash({ name, clash, onRename }: ClashProps) {
  const [other, setOther] = useState(clash.offered_name ?? "");
  const path = useShortPath()(clash.path);
  const isValid = /^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/.test(other);
  return (
    <Banner tone="warn">
      <p>{t("installing-clash", { name, path })}</p>
      <div className="installing-rename">
        <Field
          isBare
          label={t("installing-other-name")}
          value={other}
          onChange={setOther}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return event.continuePropagation();
            event.preventDefault();
            if (isValid) onRename(other);
          }}
          error={isValid ? null : t("installing-name-rule")}
        />
        <Button isDisabled={!isValid} onPress={() => onRename(other)}>
          {t("installing-use-name")}
        </Button>
      </div>
    </Banner>
  );
}
