import { useAction } from "../../components/useAction";
import { navigate } from "../../navigation/history";
import { libraryRoute } from "../../navigation/routes";

/** Adds a folder, the person's own or the examples, and then shows its skills. */
export function useAddFolder(command: "pick_folder" | "add_examples") {
  return useAction(command, (folder) => {
    if (folder !== null) navigate(libraryRoute({ folder }));
  });
}
