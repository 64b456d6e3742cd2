import { useState } from "react";
import { Button } from "../../components/Button";
import { Fold, FoldedList } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { formatSize } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Observation } from "../../ipc/generated/Observation";
import type { ProducedFile } from "../../ipc/generated/ProducedFile";
import type { ToolCall } from "../../ipc/generated/ToolCall";
import { VisibleText } from "../viewer/invisible";

const LONGEST_AT_FIRST = 3000;

/** What a model or a tool wrote, exactly and as text. */
export function Verbatim({ text }: { text: string }) {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && text.length > LONGEST_AT_FIRST;
  return (
    <div>
      <pre className="verbatim">
        <VisibleText text={isCut ? text.slice(0, LONGEST_AT_FIRST) : text} />
      </pre>
      {isCut && (
        <Button variant="link" onPress={() => setWhole(true)}>
          {t("text-show-all")}
        </Button>
      )}
    </div>
  );
}

export function Transcript({
  observation: { steps, answer, ending },
}: {
  observation: Observation;
}) {
  const last = steps.at(-1);
  const before = last?.kind === "said" && last.text === answer ? steps.slice(0, -1) : steps;
  return (
    <>
      {before.length > 0 && <h3>{t("trial-steps")}</h3>}
      <FoldedList items={before} first={30} className="stack">
        {(step, index) => (
          <li key={index}>
            {step.kind === "said" ? <Verbatim text={step.text} /> : <Call call={step} />}
          </li>
        )}
      </FoldedList>
      {answer !== "" && (
        <>
          <h3>{t("trial-answer")}</h3>
          <Verbatim text={answer} />
        </>
      )}
      {ending.kind === "decided" && <p className="soft">{t("trial-decided")}</p>}
      {ending.kind === "turn_limit" && <p className="soft">{t("trial-turn-limit")}</p>}
    </>
  );
}

function Call({ call: { tool, input, output, failed } }: { call: ToolCall }) {
  return (
    <div className="tool-call">
      <div className="inline">
        <strong>{tool}</strong>
        {failed && <Tag tone="warn">{t("trial-call-failed")}</Tag>}
      </div>
      <Verbatim text={input} />
      {output && (
        <Fold label={t("trial-call-output")}>
          <Verbatim text={output} />
        </Fold>
      )}
    </div>
  );
}

export function ProducedFiles({ files }: { files: ProducedFile[] }) {
  if (files.length === 0) return null;
  return (
    <>
      <h3>{t("trial-files")}</h3>
      <FoldedList items={files} className="produced-files">
        {({ path, size, is_new, text }) => (
          <li key={path}>
            <Fold
              label={t("trial-file", {
                path,
                size: formatSize(size),
                isNew: is_new ? "yes" : "no",
              })}
            >
              {text === null ? (
                <p className="soft">{t("trial-not-text")}</p>
              ) : (
                <Verbatim text={text} />
              )}
            </Fold>
          </li>
        )}
      </FoldedList>
    </>
  );
}
