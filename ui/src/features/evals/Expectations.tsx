import { Plus, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../components/Button";
import { Dropdown } from "../../components/Choices";
import { Field } from "../../components/Fields";
import { t } from "../../i18n/messages";
import type { ExpectationDraft } from "../../ipc/generated/ExpectationDraft";
import type { ExpectationKind } from "../../ipc/generated/ExpectationKind";

const KINDS: ExpectationKind[] = ["judged", "contains", "regex", "file_exists"];

export const judged = (text: string): ExpectationDraft => ({ kind: "judged", text, origin: null });

interface Props {
  expectations: ExpectationDraft[];
  /** What is wrong with each. */
  problems: (string | null | undefined)[];
  onChange: (expectations: ExpectationDraft[]) => void;
}

export function Expectations({ expectations, problems, onChange }: Props) {
  const [added, setAdded] = useState<number>();
  const add = () => {
    setAdded(expectations.length);
    onChange([...expectations, judged("")]);
  };
  return (
    <fieldset className="expectations">
      <legend>{t("expectations")}</legend>
      {expectations.map((expectation, index) => {
        const { kind, text } = expectation;
        const number = index + 1;
        const name = t("expectation-named", { number });
        const edit = (changes: Partial<ExpectationDraft>) =>
          onChange(expectations.map((it, at) => (at === index ? { ...it, ...changes } : it)));
        return (
          <div key={number} className="expectation" data-kind={kind}>
            {kind === "other" ? (
              <span className="soft">{t("expectation-kind-other")}</span>
            ) : (
              <Dropdown
                variant="plain"
                label={t("expectation-kind-named", { number })}
                options={KINDS.map((value) => ({ value, label: t(`expectation-kind-${value}`) }))}
                value={kind}
                onChange={(chosen) => edit({ kind: chosen })}
              />
            )}
            <Field
              isBare
              autoFocus={index === added}
              // A one-line box would drop the line ends.
              rows={text.includes("\n") ? 3 : undefined}
              label={name}
              placeholder={t(`expectation-example-${kind}`)}
              isReadOnly={kind === "other"}
              error={problems[index]}
              value={text}
              onChange={(typed) => edit({ text: typed })}
            />
            <IconButton
              icon={X}
              label={t("remove-named", { name })}
              onPress={() => onChange(expectations.filter((_, at) => at !== index))}
            />
          </div>
        );
      })}
      <Button variant="quiet" onPress={add}>
        <Plus />
        {t("expectation-add")}
      </Button>
    </fieldset>
  );
}
