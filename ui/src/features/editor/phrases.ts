import { t } from "../../i18n/messages";

/** CodeMirror's own words, by its English for them. It puts a number in place of `$`. */
export const phrases = (): Record<string, string> => ({
  Find: t("code-find"),
  Replace: t("code-replacement"),
  next: t("code-next"),
  previous: t("code-previous"),
  all: t("code-select-all"),
  "match case": t("code-match-case"),
  regexp: t("code-pattern"),
  "by word": t("code-whole-words"),
  replace: t("code-replace"),
  "replace all": t("code-replace-all"),
  close: t("code-close"),
  "Go to line": t("code-go-to-line"),
  go: t("code-go"),
  "current match": t("code-current-match"),
  "on line": t("code-on-line"),
  "replaced $ matches": t("code-replaced-matches", { count: "$" }),
  "replaced match on line $": t("code-replaced-on-line", { line: "$" }),
  "$ unchanged lines": t("code-unchanged-lines", { count: "$" }),
  "Control character": t("code-control-character"),
  "Selection deleted": t("code-selection-deleted"),
});
