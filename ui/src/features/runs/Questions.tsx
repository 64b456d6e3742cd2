import { OnDemand } from "../../components/OnDemand";
import { useQuestion } from "./asking";

/** Any screen may ask for a run, and the dialog belongs to none of them. */
export function Questions() {
  return (
    useQuestion() && (
      <OnDemand name="question" load={() => import("./QuestionDialog")}>
        {({ QuestionDialog }) => <QuestionDialog />}
      </OnDemand>
    )
  );
}
