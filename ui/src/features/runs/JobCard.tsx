import { X } from "lucide-react";
import { Button, IconButton } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Progress } from "../../components/Progress";
import { t } from "../../i18n/messages";
import type { UiError } from "../../ipc/generated/UiError";
import { RouteLink } from "../../navigation/RouteLink";
import type { SkillRoute } from "../../navigation/routes";
import "./Jobs.css";

interface Props {
  title: string;
  /** With a total of 0 there is nothing to count yet. */
  done: number;
  total: number;
  detail: string;
  onStop: () => void;
}

export function JobBar({ title, done, total, detail, onStop }: Props) {
  return (
    <>
      <Progress title={title} done={done} total={total} />
      <div className="job-foot">
        <span className="soft grow">{detail}</span>
        <Button variant="link" aria-label={t("job-stop-named", { title })} onPress={onStop}>
          {t("job-stop")}
        </Button>
      </div>
    </>
  );
}

interface EndingProps {
  title: string;
  error: UiError | null;
  results?: { to: SkillRoute; name: string; text: string | null }[];
  onDismiss: () => void;
}

export function JobEnding({ title, error, results = [], onDismiss }: EndingProps) {
  return (
    <>
      <div className="job-foot">
        <strong className="grow" role="status">
          {title}
        </strong>
        <IconButton icon={X} label={t("dismiss")} onPress={onDismiss} />
      </div>
      {error && (
        <p className="soft">
          {error.message} {error.hint}
        </p>
      )}
      <FoldedList items={results} first={3} className="job-results">
        {({ to, name, text }) => (
          <li key={to.id}>
            <RouteLink to={to}>{name}</RouteLink>
            <p className="soft">{text}</p>
          </li>
        )}
      </FoldedList>
    </>
  );
}
