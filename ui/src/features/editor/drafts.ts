import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

/** Text that has not been saved. */
export interface Draft {
  text: string;
  /** The hash of the version that it was made from. */
  base: string;
}

/** A full or refused storage costs only the copy that outlives the window. */
const storage = {
  getItem: (name: string) => localStorage.getItem(name),
  removeItem: (name: string) => localStorage.removeItem(name),
  setItem(name: string, value: string) {
    try {
      localStorage.setItem(name, value);
    } catch {
      localStorage.removeItem(name);
    }
  },
};

/** Drafts outlive their tab and the window, so that leaving never loses one. */
export const useDrafts = create<{ drafts: Record<string, Draft> }>()(
  persist(() => ({ drafts: {} }), { name: "drafts", storage: createJSONStorage(() => storage) }),
);

const draftKey = (skill: string, path: string) => `${skill}:${path}`;

export const useDraft = (skill: string, path: string): Draft | undefined =>
  useDrafts(({ drafts }) => drafts[draftKey(skill, path)]);

export function setDraft(skill: string, path: string, draft: Draft | null) {
  useDrafts.setState(({ drafts }) => {
    const { [draftKey(skill, path)]: _old, ...others } = drafts;
    return { drafts: draft ? { ...others, [draftKey(skill, path)]: draft } : others };
  });
}

/** After a save. What was typed while it was under way stays a draft, of the new version. */
export function settleDraft(skill: string, path: string, saved: Draft) {
  const text = useDrafts.getState().drafts[draftKey(skill, path)]?.text ?? saved.text;
  setDraft(skill, path, text === saved.text ? null : { text, base: saved.base });
}

/** The paths in a skill that have a draft, also those whose file has gone. */
export function useDraftPaths(skill: string): string[] {
  const prefix = draftKey(skill, "");
  const keys = Object.keys(useDrafts(({ drafts }) => drafts));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
