import { useMemo, useState } from "react";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { useWidth } from "../../components/useWidth";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { draw, NODE } from "./layout";
import { type Link, linksOf, withoutShortcuts } from "./links";
import { taskId } from "./looks";
import { TaskCard, type TasksProps } from "./TaskCard";
import { waitsOf } from "./waits";
import "./Graph.css";

/** Laying out more would hold up the window, and nobody could read the result. */
const MOST_TASKS = 200;

export function Graph(props: TasksProps) {
  const { tasks, readiness, onOpen } = props;
  const isDrawn = tasks.length <= MOST_TASKS;
  const links = useMemo(() => (isDrawn ? linksOf(tasks) : []), [tasks, isDrawn]);
  if (tasks.length === 0) return <p className="panel block soft">{t("plans-no-tasks")}</p>;
  const loose = tasks.filter(({ id }) => !links.some(({ from, to }) => from === id || to === id));
  return (
    <>
      <section className="plan-graph panel rows" aria-label={t("plans-view-graph")}>
        {!isDrawn && <p className="block soft">{t("plans-graph-large", { most: MOST_TASKS })}</p>}
        {links.length > 0 && <Linked {...props} links={links} />}
        {isDrawn && loose.length > 0 && (
          <div className="block stack">
            <h3 className="soft small">{t("plans-graph-loose")}</h3>
            <div className="plan-loose">
              {loose.map((task) => (
                <TaskCard key={task.id} isNode style={NODE} {...{ task, readiness, onOpen }} />
              ))}
            </div>
          </div>
        )}
      </section>
      <Waits {...props} />
    </>
  );
}

function Linked({ tasks, links, readiness, onOpen }: TasksProps & { links: Link[] }) {
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const room = useWidth(frame) ?? 0;
  const drawn = useMemo(() => withoutShortcuts(links), [links]);
  const { width, height, corners, curves } = useMemo(() => draw(drawn, room), [drawn, room]);
  const [pointed, setPointed] = useState<number | null>(null);
  const touchesPointed = ({ from, to }: Link) => from === pointed || to === pointed;
  const related = links.filter(touchesPointed).flatMap(({ from, to }) => [from, to]);
  return (
    <div className="block stack">
      <div ref={setFrame} className="plan-frame">
        <div className="plan-canvas" style={{ width, height }}>
          <svg width={width} height={height} aria-hidden="true">
            <marker
              id="plan-arrow"
              viewBox="0 0 6 6"
              refX="6"
              refY="3"
              markerWidth="5"
              markerHeight="5"
              orient="auto"
            >
              <path d="M0 0L6 3L0 6z" />
            </marker>
            {curves.map(({ link, path }) => (
              <path
                key={`${link.from}>${link.to}`}
                className="plan-link"
                d={path}
                data-met={link.isMet}
                data-faded={pointed !== null && !touchesPointed(link)}
              >
                <title>{joinItems(link.symbols)}</title>
              </path>
            ))}
          </svg>
          {tasks.map((task) => {
            const corner = corners.get(task.id);
            const point = (isOn: boolean) => setPointed(isOn ? task.id : null);
            return (
              corner && (
                <TaskCard
                  key={task.id}
                  isNode
                  isFaded={pointed !== null && !related.includes(task.id)}
                  style={{ ...NODE, left: corner.x, top: corner.y }}
                  onHoverChange={point}
                  onFocusChange={point}
                  {...{ task, readiness, onOpen }}
                />
              )
            );
          })}
        </div>
      </div>
      <p className="soft small">{t("plans-graph-key")}</p>
    </div>
  );
}

function Waits({ tasks, readiness }: TasksProps) {
  const waiting = tasks
    .map((task) => ({ task, waits: readiness ? waitsOf(task, readiness) : [] }))
    .filter(({ waits }) => waits.length > 0);
  if (waiting.length === 0) return null;
  return (
    <Section title={t("plans-waits")}>
      <FoldedList items={waiting} first={30}>
        {({ task, waits }) => (
          <li key={task.id} className="row plan-wait">
            <span className="truncate">
              <strong>{taskId(task.id)}</strong> {task.name}
            </span>
            <span className="grow soft">{waits.join(" · ")}</span>
          </li>
        )}
      </FoldedList>
    </Section>
  );
}
