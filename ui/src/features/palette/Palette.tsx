import { useState } from "react";
import { Autocomplete, Dialog, Header, Menu, MenuItem, MenuSection } from "react-aria-components";
import { create } from "zustand";
import { SearchBox } from "../../components/Fields";
import { Modal } from "../../components/Modal";
import { t } from "../../i18n/messages";
import { NewSkill } from "../starting/NewSkill";
import { type Entry, useCommandEntries, useSkillEntries } from "./entries";
import "./Palette.css";

export const usePaletteOpen = create(() => false);
export const openPalette = () => usePaletteOpen.setState(true);
const closePalette = () => usePaletteOpen.setState(false);

/** With the dialog that it opens, which outlives it and belongs to no screen. */
export function Palette() {
  return (
    <>
      <Modal
        className="palette"
        isOpen={usePaletteOpen()}
        onOpenChange={closePalette}
        isDismissable
      >
        <Dialog aria-label={t("palette")}>
          <Finder />
        </Dialog>
      </Modal>
      <NewSkill />
    </>
  );
}

function Finder() {
  const [text, setText] = useState("");
  const search = text.trim();
  const commands = useCommandEntries(search);
  const skills = useSkillEntries(search);
  return (
    <Autocomplete inputValue={text} onInputChange={setText}>
      <SearchBox label={t("palette")} placeholder={t("palette-placeholder")} autoFocus />
      <Menu className="palette-menu" aria-label={t("palette")} onAction={closePalette}>
        <Entries title={t("palette-commands")} entries={commands} />
        <Entries title={t("skills")} entries={skills} />
      </Menu>
    </Autocomplete>
  );
}

function Entries({ title, entries }: { title: string; entries: Entry[] }) {
  if (entries.length === 0) return null;
  return (
    <MenuSection>
      <Header>{title}</Header>
      {entries.map(({ id, label, detail, aside, run }) => (
        <MenuItem key={id} id={id} className="option" textValue={label} onAction={run}>
          <span className="truncate">{label}</span>
          <span className="grow truncate soft">{detail}</span>
          {aside}
        </MenuItem>
      ))}
    </MenuSection>
  );
}
