import { Pencil } from "lucide-react";
import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import { navigate } from "../../navigation/history";
import { editorRoute, fileRoute } from "../../navigation/routes";

interface Props {
  /** The id of the skill that the copy is generated from. */
  source: string;
  path: string;
  isText: boolean;
}

export function EditSourceButton({ source, path, isText }: Props) {
  return (
    <Button onPress={() => navigate((isText ? editorRoute : fileRoute)(source, path))}>
      <Pencil />
      {t("sync-edit-source")}
    </Button>
  );
}
