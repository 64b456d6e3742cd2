import { ProgressBar } from "react-aria-components";
import "./Progress.css";

interface Props {
  title: string;
  done: number;
  /** With 0 there is nothing to count yet. */
  total: number;
}

export function Progress({ title, done, total }: Props) {
  return (
    <ProgressBar
      className="progress"
      aria-label={title}
      value={done}
      maxValue={total}
      isIndeterminate={total === 0}
    >
      {({ percentage }) => (
        <>
          <strong className="truncate" title={title}>
            {title}
          </strong>
          <div className="progress-track">
            <div style={total === 0 ? undefined : { width: `${percentage}%` }} />
          </div>
        </>
      )}
    </ProgressBar>
  );
}
