import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import type { DraftCheck } from "../../ipc/generated/DraftCheck";
import { severityLook } from "../marks/looks";
import { LevelMark, StateIcon } from "../marks/Marks";

interface Props {
  check: DraftCheck;
  onGoTo: (line: number) => void;
}

/** The gutter's findings in words, and what the text costs. */
export function EditorStatus({ check: { findings, level, tokens, fold_line }, onGoTo }: Props) {
  return (
    <div className="editor-status small">
      <ul aria-label={t("editor-findings")}>
        {findings.map(({ rule, severity, line, message }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two findings can be alike in every field.
          <li key={`${rule}:${index}`}>
            <StateIcon look={severityLook[severity]} />
            <Button variant="link" onPress={() => onGoTo(line)}>
              {t("editor-line", { line })}
            </Button>
            <span className="grow">{message}</span>
          </li>
        ))}
      </ul>
      <div className="inline">
        <LevelMark level={level} label={t(`level-${level}`)} />
        <span className="grow" />
        {fold_line !== null && (
          <Button variant="link" onPress={() => onGoTo(fold_line)}>
            {t("editor-fold-at", { line: fold_line })}
          </Button>
        )}
        <span className="count">{t("editor-tokens", { tokens })}</span>
      </div>
    </div>
  );
}
