import { FolderPlus } from "lucide-react";
import { create } from "zustand";
import { Empty } from "../../components/States";
import { t } from "../../i18n/messages";
import "./DropOverlay.css";

/** Whether something is being dragged over the window. The desktop shell handles the drop. */
export const useDragging = create(() => false);

export function DropOverlay() {
  if (!useDragging()) return null;
  return (
    <div className="drop-overlay" role="status">
      <Empty icon={FolderPlus} title={t("drop-title")} text={t("drop-text")} />
    </div>
  );
}
