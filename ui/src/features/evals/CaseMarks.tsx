import { Pencil, Trash2 } from "lucide-react";
import { IconButton } from "../../components/Button";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { CaseView } from "../../ipc/generated/CaseView";

/** Why a case is not counted, and why it alone cannot be edited. */
export function CaseNotes({ view, isLocked }: { view: CaseView; isLocked: boolean }) {
  const { standing, read_only } = view;
  const reason = isLocked ? null : read_only;
  if (standing === "usable" && reason === null) return null;
  return (
    <p className="inline soft small">
      {standing === "placeholder" && <Tag tone="warn">{t("case-placeholder")}</Tag>}
      {standing === "duplicate" && <Tag tone="warn">{t("case-duplicate")}</Tag>}
      {reason !== null && <Tag>{t("case-read-only")}</Tag>}
      {reason}
    </p>
  );
}

interface Props {
  name: string;
  onPress?: () => void;
}

export function EditButton({ name, onPress }: Props) {
  return <IconButton icon={Pencil} label={t("case-edit-named", { name })} onPress={onPress} />;
}

export function RemoveButton({ name, onPress }: Props) {
  return <IconButton icon={Trash2} label={t("remove-named", { name })} onPress={onPress} />;
}
