import type { SkillPage } from "../../ipc/generated/SkillPage";
import { RouteLink } from "../../navigation/RouteLink";
import { fileRoute } from "../../navigation/routes";
import { VisibleText } from "../viewer/invisible";

/** Opens the source at a line. A file that the skill lacks, or a link out of it, is only named. */
export function SourceLink({ page, file, line }: { page: SkillPage; file: string; line: number }) {
  if (!page.files.some(({ path }) => path === file)) {
    return (
      <span className="path">
        <VisibleText text={file} />
      </span>
    );
  }
  return (
    <RouteLink to={fileRoute(page.card.id, file, line)}>
      <VisibleText text={`${file}:${line}`} />
    </RouteLink>
  );
}
