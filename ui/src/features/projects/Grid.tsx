import { X } from "lucide-react";
import { Button as BareButton } from "react-aria-components";
import { IconButton } from "../../components/Button";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { GeneratedFile } from "../../ipc/generated/GeneratedFile";
import type { ProjectItem } from "../../ipc/generated/ProjectItem";
import type { ProjectPage } from "../../ipc/generated/ProjectPage";
import type { ProjectRequest } from "../../ipc/generated/ProjectRequest";
import type { ProjectRow } from "../../ipc/generated/ProjectRow";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import type { Cell } from "./CellDialog";
import { stateLook } from "./looks";

const KINDS = ["skill", "agent", "rule", null] as const;
/** With more tools than this, a narrow window shows each state by its icon alone. */
const MOST_IN_WORDS = 4;

interface Props {
  page: ProjectPage;
  onOpen: (cell: Cell) => void;
  onAsk: (request: ProjectRequest) => void;
}

/** Every source against every tool. */
export function Grid({ page: { targets, other_targets, rows }, onOpen, onAsk }: Props) {
  const removeButton = (name: string, item: ProjectItem) => (
    <IconButton
      icon={X}
      label={t("sync-remove", { name })}
      onPress={() => onAsk({ kind: "remove", items: [item] })}
    />
  );
  const active = targets.filter(({ target }) => !other_targets.some((it) => it.target === target));
  return (
    <div className="panel sync-grid" data-crowded={targets.length > MOST_IN_WORDS}>
      <table aria-label={t("sync-grid")}>
        <thead>
          <tr>
            <th scope="col">{t("sync-source")}</th>
            {targets.map((tool) => (
              <th key={tool.target} scope="col">
                <span className="inline">
                  {tool.name}
                  {active.length > 1 &&
                    active.includes(tool) &&
                    removeButton(tool.name, { kind: "target", target: tool.target })}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        {KINDS.map((kind) => {
          const ofKind = rows.filter((row) => row.kind === kind);
          if (ofKind.length === 0) return null;
          return (
            <tbody key={kind}>
              <tr>
                <th scope="rowgroup" colSpan={targets.length + 1}>
                  {kind === null ? t("sync-kind-other") : t(`sync-kind-${kind}`)}
                </th>
              </tr>
              {ofKind.map((row) => (
                <tr key={`${row.name} ${row.source}`}>
                  <th scope="row">
                    <span className="inline">
                      <Name row={row} />
                      {kind && removeButton(row.name, { kind: "source", of: kind, id: row.name })}
                    </span>
                  </th>
                  {targets.map((tool, column) => (
                    <td key={tool.target}>
                      <State
                        title={t("sync-cell", { name: row.name, tool: tool.name })}
                        files={row.cells[column] ?? []}
                        onOpen={onOpen}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
    </div>
  );
}

function Name({ row: { name, source, skill } }: { row: ProjectRow }) {
  return (
    <span className="truncate" title={source}>
      {skill === null ? (
        name
      ) : (
        <RouteLink className="name-link" to={skillRoute(skill)}>
          {name}
        </RouteLink>
      )}
    </span>
  );
}

function State(props: { title: string; files: GeneratedFile[]; onOpen: Props["onOpen"] }) {
  const { title, files, onOpen } = props;
  const [worst] = files;
  if (!worst) return <span className="soft">{t("sync-not-rendered")}</span>;
  const state = t(`sync-state-${worst.state}`);
  return (
    <BareButton
      className="sync-cell"
      data-state={worst.state}
      aria-label={`${title}: ${state}`}
      onPress={() => onOpen({ title, files })}
    >
      <Pill look={stateLook[worst.state]}>{state}</Pill>
    </BareButton>
  );
}
