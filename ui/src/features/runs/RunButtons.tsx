import { ChevronDown } from "lucide-react";
import { Button } from "../../components/Button";
import { ActionMenu } from "../../components/Choices";
import { notifyFailure } from "../../components/Toasts";
import { t } from "../../i18n/messages";
import type { LibraryFilters } from "../../navigation/routes";
import { ask, askToRerunStale, skillsMatching } from "./asking";

export function RerunStaleButton() {
  return (
    <Button variant="link" onPress={askToRerunStale}>
      {t("rerun-stale")}
    </Button>
  );
}

/** Queues every skill that the Library's search and filters leave. */
export function QueueMenu({ filters }: { filters: LibraryFilters }) {
  const action = (to: "run" | "draft", label: string) => ({
    id: to,
    label,
    run: () => void skillsMatching(filters).then((skills) => ask({ to, skills }), notifyFailure),
  });
  return (
    <ActionMenu actions={[action("run", t("queue-run")), action("draft", t("queue-draft"))]}>
      <Button>
        {t("queue")}
        <ChevronDown />
      </Button>
    </ActionMenu>
  );
}
