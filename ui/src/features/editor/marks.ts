import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { t } from "../../i18n/messages";
import type { DraftCheck } from "../../ipc/generated/DraftCheck";
import type { Severity } from "../../ipc/generated/Severity";

const SEVERITIES: Record<Severity, Diagnostic["severity"]> = {
  info: "info",
  warn: "warning",
  fail: "error",
};

const setFold = StateEffect.define<number | null>();

const fold = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const start = effects.find((effect) => effect.is(setFold))?.value;
    if (start === undefined) return marks.map(changes);
    const mark = Decoration.line({ attributes: { "data-fold": t("editor-fold") } });
    return Decoration.set(start === null ? [] : [mark.range(start)]);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const marks = [fold, lintGutter()];

/** The text may have moved on since it was checked, so a line is kept inside it. */
export function lineAt({ doc }: EditorState, line: number) {
  return doc.line(Math.min(Math.max(line, 1), doc.lines));
}

/** Puts the findings in the gutter, and marks the fold. */
export function showCheck(view: EditorView, { findings, fold_line }: DraftCheck) {
  const diagnostics = findings.map(({ line, severity, message, fix, rule }): Diagnostic => {
    const { from, to } = lineAt(view.state, line);
    return { from, to, severity: SEVERITIES[severity], message: `${message} ${fix}`, source: rule };
  });
  const start = fold_line === null ? null : lineAt(view.state, fold_line).from;
  view.dispatch(setDiagnostics(view.state, diagnostics), { effects: setFold.of(start) });
}
