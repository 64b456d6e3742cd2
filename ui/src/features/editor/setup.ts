import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { markdown } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { phrases } from "./phrases";
import "./CodeMirror.css";

/** Zero-width, direction-changing and tag characters, beside those that CodeMirror marks itself. */
const UNSEEN = /[\u200c\u2060-\u2064\u202a-\u202e\u{e0000}-\u{e007f}]/u;

/** What every editor in the window has. `label` names it to a screen reader. */
export function setup(path: string, label: string): Extension {
  return [
    // Tauri puts a nonce on the page's own style element, and the CSP admits only that one.
    EditorView.cspNonce.of(document.querySelector<HTMLElement>("style[nonce]")?.nonce ?? ""),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorState.phrases.of(phrases()),
    EditorView.lineWrapping,
    lineNumbers(),
    history(),
    highlightSpecialChars({ addSpecialChars: UNSEEN }),
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    languageOf(path),
  ];
}

function languageOf(path: string): Extension {
  if (/\.(md|mdx|markdown)$/i.test(path)) {
    // Completing tags would type what the author did not.
    return yamlFrontmatter({ content: markdown({ completeHTMLTags: false }) });
  }
  if (/\.ya?ml$/i.test(path)) return yaml();
  return /\.json$/i.test(path) ? json() : [];
}
