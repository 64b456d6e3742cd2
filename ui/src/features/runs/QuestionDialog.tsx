import { CompareDialog } from "../compare/CompareDialog";
import { DraftDialog } from "../drafting/DraftDialog";
import { HardenDialog } from "../harden/HardenDialog";
import { useQuestion } from "./asking";
import { ResumeDialog } from "./ResumeDialog";
import { RunDialog } from "./RunDialog";
import { WithHosts } from "./WithHosts";
import "./Runs.css";

/** The dialogs that ask before anything is spent. */
export function QuestionDialog() {
  const question = useQuestion();
  switch (question?.to) {
    case "run":
      return <WithHosts>{(hosts) => <RunDialog question={question} hosts={hosts} />}</WithHosts>;
    case "compare":
      return (
        <WithHosts>{(hosts) => <CompareDialog question={question} hosts={hosts} />}</WithHosts>
      );
    case "draft":
      return (
        <WithHosts>{(hosts) => <DraftDialog skills={question.skills} hosts={hosts} />}</WithHosts>
      );
    case "harden":
      return (
        <WithHosts>{(hosts) => <HardenDialog skill={question.skill} hosts={hosts} />}</WithHosts>
      );
    case "resume":
      return <ResumeDialog run={question.run} />;
    default:
      return null;
  }
}
