import { FoldedList } from "../../components/Folded";
import type { ProjectProblem } from "../../ipc/generated/ProjectProblem";

export function Problems({ problems }: { problems: ProjectProblem[] }) {
  return (
    <FoldedList items={problems}>
      {({ path, line, message }, index) => (
        <li key={index} className="block">
          <p className="path">{line === null ? path : `${path}:${line}`}</p>
          <p>{message}</p>
        </li>
      )}
    </FoldedList>
  );
}
