import { FolderOpen, FolderSearch, SearchX } from "lucide-react";
import { Button } from "../../components/Button";
import { PageHeader } from "../../components/Page";
import { Empty, Loading } from "../../components/States";
import { t } from "../../i18n/messages";
import type { LibraryFilters } from "../../navigation/routes";
import { useAddFolder } from "../folders/useAddFolder";
import { NewSkillButton } from "../starting/NewSkill";
import { useReadyMark } from "./useReadyMark";

export function Welcome() {
  const addFolder = useAddFolder("pick_folder");
  const addExamples = useAddFolder("add_examples");
  useReadyMark(true);
  return (
    <>
      <PageHeader title={t("library")} />
      <Empty icon={FolderOpen} title={t("welcome-title")} text={t("welcome-text")}>
        <Button variant="primary" isPending={addFolder.isPending} onPress={() => addFolder.run()}>
          {t("open-folder")}
        </Button>
        <NewSkillButton />
        <Button isPending={addExamples.isPending} onPress={() => addExamples.run()}>
          {t("try-examples")}
        </Button>
      </Empty>
    </>
  );
}

interface Props {
  filters: LibraryFilters;
  isScanning: boolean;
  onChange: (changes: Partial<LibraryFilters>) => void;
}

export function NoMatches({ filters, isScanning, onChange }: Props) {
  if (filters.search !== "" || filters.filter !== "all" || filters.level !== null) {
    return (
      <Empty icon={SearchX} title={t("no-matches-title")} text={t("no-matches-text")}>
        <Button onPress={() => onChange({ search: "", filter: "all", level: null })}>
          {t("clear-filters")}
        </Button>
      </Empty>
    );
  }
  if (isScanning) return <Loading label={t("scan-searching")} />;
  return <Empty icon={FolderSearch} title={t("empty-group-title")} text={t("empty-group-text")} />;
}
