import { ArrowRight, History } from "lucide-react";
import { Button } from "../../components/Button";
import { ActionMenu, Dropdown } from "../../components/Choices";
import { useAction } from "../../components/useAction";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ComparePage } from "../../ipc/generated/ComparePage";
import { amend } from "../../navigation/history";
import { useShortPath } from "../marks/Path";
import { compareRoute } from "./route";

/** No version has these names. */
const FOLDER = "folder";
const NONE = "none";

export function Pickers({ id, page }: { id: string; page: ComparePage }) {
  const { before, after, earlier } = page;
  const show = (side: { before: string } | { after: string }) =>
    amend(compareRoute(id, { before: before ?? undefined, after, ...side }));
  return (
    <div className="compare-pickers inline">
      <Picker
        {...{ id, page }}
        label={t("versions-before")}
        value={before}
        onChange={(before) => show({ before })}
      />
      <ArrowRight />
      <Picker
        {...{ id, page }}
        label={t("versions-after")}
        value={after}
        onChange={(after) => show({ after })}
      />
      <span className="grow" />
      {earlier.length > 0 && (
        <ActionMenu
          actions={earlier.map((it) => ({
            id: it.id,
            label: `${formatWrittenTime(it.started_at)} · ${it.title}`,
            run: () => amend(compareRoute(id, { comparison: it.id })),
          }))}
        >
          <Button variant="quiet">
            <History />
            {t("versions-earlier")}
          </Button>
        </ActionMenu>
      )}
    </div>
  );
}

interface Props {
  id: string;
  page: ComparePage;
  label: string;
  value: string | null;
  onChange: (version: string) => void;
}

function Picker({ id, page, label, value, onChange }: Props) {
  const shorten = useShortPath();
  const pick = useAction("pick_version", (version) => version !== null && onChange(version));
  const options = [
    ...(value === null ? [{ value: NONE, label: t("versions-choose") }] : []),
    ...page.versions.map((version) => ({ value: version.id, label: shorten(version.label) })),
    { value: FOLDER, label: t("versions-folder") },
  ];
  return (
    <>
      <span className="soft" aria-hidden="true">
        {label}
      </span>
      <Dropdown
        variant="plain"
        label={label}
        options={options}
        value={value ?? NONE}
        onChange={(chosen) => (chosen === FOLDER ? pick.run({ id }) : onChange(chosen))}
      />
    </>
  );
}
