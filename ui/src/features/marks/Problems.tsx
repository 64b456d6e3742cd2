import { FoldedList } from "../../components/Folded";
import type { Problem } from "../../ipc/generated/Problem";
import { Path } from "./Path";

export function Problems({ problems }: { problems: Problem[] }) {
  return (
    <FoldedList items={problems}>
      {({ path, message }, index) => (
        <li key={index} className="block">
          <Path>{path}</Path>
          {message}
        </li>
      )}
    </FoldedList>
  );
}
