import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components";
import { Segments } from "../../components/Choices";
import { Pill } from "../../components/Pill";
import { Scroller } from "../../components/Scroller";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { ComparedCase } from "../../ipc/generated/ComparedCase";
import type { ComparedOutput } from "../../ipc/generated/ComparedOutput";
import type { DiffWords } from "../../ipc/generated/DiffWords";
import { VisibleText } from "../viewer/invisible";
import { caseLook } from "./looks";

const TELLING = "telling";
const MOST_RUNS_OFFERED = 10;

interface Props {
  comparison: string;
  item: ComparedCase;
}

export function CaseRow({ comparison, item }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { id, kind, scores, moved, label, unmeasured, within_noise } = item;
  return (
    <li>
      <Button className="compare-case" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        <span className="compare-name">
          <ChevronRight />
          <span>
            <VisibleText text={id} />
            <small className="soft">{t("result-kind", { kind })}</small>
          </span>
        </span>
        <span>{scores}</span>
        <span>
          {(unmeasured === null ? moved : [unmeasured]).map((text) => (
            <span key={text} className="compare-moved">
              <VisibleText text={text} />
            </span>
          ))}
        </span>
        <span className="compare-change">
          <Pill look={caseLook(item)}>{label}</Pill>
          {within_noise && <small className="soft">{t("effects-noise")}</small>}
        </span>
      </Button>
      {isOpen && <Outputs comparison={comparison} item={item} />}
    </li>
  );
}

function Outputs({ comparison, item: { kind, id, before, after } }: Props) {
  const [chosen, setChosen] = useState(TELLING);
  const run = chosen === TELLING ? null : Number(chosen);
  const query = useQuery({
    ...read("compared_outputs", { comparison, kind, id, run }),
    placeholderData: keepPreviousData,
  });
  const runs = Math.min(Math.max(before?.runs ?? 0, after?.runs ?? 0), MOST_RUNS_OFFERED);
  const numbered = Array.from({ length: runs }, (_, run) => ({
    value: `${run}`,
    label: `${run + 1}`,
  }));
  return (
    <div className="compare-opened stack">
      <Loaded query={query}>
        {(outputs) => (
          <>
            <Scroller className="compare-prompt soft">
              <VisibleText text={outputs.prompt} />
            </Scroller>
            <div className="compare-outputs">
              <Output title={t("versions-before")} output={outputs.before} runs={runs} />
              <Output title={t("versions-after")} output={outputs.after} runs={runs} />
            </div>
          </>
        )}
      </Loaded>
      {runs > 1 && (
        <div className="inline">
          <Segments
            look="chips"
            label={t("effects-which-run")}
            options={[{ value: TELLING, label: t("effects-telling") }, ...numbered]}
            value={chosen}
            onChange={setChosen}
          />
        </div>
      )}
    </div>
  );
}

interface OutputProps {
  title: string;
  output: ComparedOutput | null;
  runs: number;
}

function Output({ title, output, runs }: OutputProps) {
  const facts = output && [
    output.pass ? t("trial-passed") : t("trial-failed"),
    runs > 1 && t("effects-run-number", { run: output.run + 1 }),
  ];
  return (
    <section className="compare-output" aria-label={title}>
      <p className="small">
        <strong>{title}</strong>{" "}
        <span className="soft">{facts?.filter(Boolean).join(" · ") ?? t("not-measured")}</span>
      </p>
      {output && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <pre tabIndex={0}>{output.words.map(marked)}</pre>
          <ul className="soft small">
            {[...new Set(output.reasons)].map((reason) => (
              <li key={reason}>
                <VisibleText text={reason} />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function marked({ kind, text }: DiffWords, place: number) {
  const Mark = ({ same: "span", removed: "del", added: "ins" } as const)[kind];
  return (
    <Mark key={place}>
      <VisibleText text={text} />
    </Mark>
  );
}
