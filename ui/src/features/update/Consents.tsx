import { ShieldX } from "lucide-react";
import { Banner } from "../../components/Banner";
import { Checkbox } from "../../components/Fields";
import { t } from "../../i18n/messages";
import type { UpdateDecision } from "../../ipc/generated/UpdateDecision";
import type { UpdateReview } from "../../ipc/generated/UpdateReview";
import { useShortPath } from "../marks/Path";
import { Diff } from "../viewer/Diff";
import { rowsOfText } from "../viewer/rows";

interface Props {
  review: UpdateReview;
  decision: UpdateDecision;
  decide: (change: Partial<UpdateDecision>) => void;
}

/** The yeses that the Update button does not include. */
export function Consents({ review: { failing, script }, decision, decide }: Props) {
  const short = useShortPath();
  return (
    <>
      {failing.length > 0 && (
        <Banner tone="bad" icon={ShieldX}>
          <strong>{t("update-failing", { count: failing.length })}</strong>
          {failing.map(({ key, label, file, line }) => (
            <p key={key}>{t("update-failure", { label, file, line })}</p>
          ))}
          <Consent
            label={t("update-despite-audit")}
            isOn={decision.despite_audit}
            onToggle={() => decide({ despite_audit: !decision.despite_audit })}
          />
        </Banner>
      )}
      {script && (
        <div>
          <Diff
            title={short(script.path)}
            note={t("update-script")}
            rows={rowsOfText(script.text)}
          />
          <Consent
            label={t("update-run-script")}
            isOn={decision.run_scripts}
            onToggle={() => decide({ run_scripts: !decision.run_scripts })}
          />
        </div>
      )}
    </>
  );
}

function Consent(props: { label: string; isOn: boolean; onToggle: () => void }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is an input
    <label className="inline update-consent">
      <Checkbox {...props} />
      {props.label}
    </label>
  );
}
