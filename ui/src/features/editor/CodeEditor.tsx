import { Annotation, EditorState, type Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from "react";
import type { DraftCheck } from "../../ipc/generated/DraftCheck";
import { lineAt, marks, showCheck } from "./marks";
import { setup } from "./setup";

export interface EditorHandle {
  goTo(line: number): void;
}

interface Props {
  path: string;
  text: string;
  /** Where the cursor starts. */
  line?: number;
  check?: DraftCheck;
  onChange: (text: string) => void;
  onSave: () => void;
  ref: Ref<EditorHandle>;
}

const fromOutside = Annotation.define<true>();

export function CodeEditor({ path, text, line, check, onChange, onSave, ref }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const currentText = useEffectEvent(() => text);
  const change = useEffectEvent(onChange);
  const save = useEffectEvent(() => {
    onSave();
    return true;
  });

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ transactions, state }) => {
      const isTyped = (it: Transaction) => it.docChanged && !it.annotation(fromOutside);
      if (transactions.some(isTyped)) change(state.doc.toString());
    });
    const saving = keymap.of([{ key: "Mod-s", run: () => save() }]);
    const extensions = [setup(path, path), marks, saving, listener];
    const state = EditorState.create({ doc: currentText(), extensions });
    const created = new EditorView({ state, parent: parent.current ?? undefined });
    setView(created);
    return () => created.destroy();
  }, [path]);

  useEffect(() => {
    if (!view || view.state.doc.toString() === text) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      selection: { anchor: Math.min(view.state.selection.main.anchor, text.length) },
      annotations: fromOutside.of(true),
    });
  }, [view, text]);
  useEffect(() => view && check && showCheck(view, check), [view, check]);
  useEffect(() => view && goTo(view, line ?? 1), [view, line]);
  useImperativeHandle(ref, () => ({ goTo: (to) => view && goTo(view, to) }), [view]);

  return <div ref={parent} className="code" />;
}

function goTo(view: EditorView, line: number) {
  const anchor = lineAt(view.state, line).from;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}
