import { Plus } from "lucide-react";
import { useState } from "react";
import { create } from "zustand";
import { Button } from "../../components/Button";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { useLiveCheck } from "../../components/useLiveCheck";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import { navigate } from "../../navigation/history";
import { editorRoute } from "../../navigation/routes";
import { HomePicker, useHome } from "../folders/HomePicker";
import { offerUndo } from "../history/offerUndo";

const useNewSkillOpen = create(() => false);
export const openNewSkill = () => useNewSkillOpen.setState(true);
const close = () => useNewSkillOpen.setState(false);

export function NewSkillButton() {
  return (
    <Button onPress={openNewSkill}>
      <Plus />
      {t("new-skill")}
    </Button>
  );
}

export function NewSkill() {
  return useNewSkillOpen() && <NewSkillDialog />;
}

function NewSkillDialog() {
  const [name, setName] = useState("");
  const [description, setDescription] = useState("");
  const home = useHome();
  const request = { home: home.path, name: name.trim(), description };
  const live = useLiveCheck("check_new_skill", request);
  // A name that is still blank is no mistake.
  const check = live?.asked.name ? live.answer : undefined;
  const make = useCommand("new_skill", {
    onSuccess: ({ id, applied }) => {
      offerUndo(applied);
      close();
      navigate(editorRoute(id, "SKILL.md"));
    },
  });
  return (
    <FormDialog
      title={t("new-skill")}
      action={t("new-skill-action")}
      command={make}
      onSubmit={() => make.run(request)}
      onClose={close}
    >
      <Field
        autoFocus
        label={t("new-skill-name")}
        placeholder={t("new-skill-name-example")}
        error={check?.name}
        value={name}
        onChange={setName}
      />
      <Field
        rows={3}
        label={t("new-skill-description")}
        placeholder={t("new-skill-description-example")}
        hint={check?.advice ?? t("new-skill-description-hint")}
        error={check?.description}
        value={description}
        onChange={setDescription}
      />
      <HomePicker home={home} />
    </FormDialog>
  );
}
