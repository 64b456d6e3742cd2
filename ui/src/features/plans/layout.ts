import { Graph, layout } from "@dagrejs/dagre";
import type { Link } from "./links";
import { type Point, squeeze } from "./squeeze";

export const NODE = { width: 156, height: 62 };
const MARGIN = 4;
const GAP = 12;

interface Drawing {
  width: number;
  height: number;
  /** Each task's top left corner. */
  corners: Map<number, Point>;
  curves: { link: Link; path: string }[];
}

/** Left to right if that fits in `room`, and otherwise whichever way is narrower. */
export function draw(links: Link[], room: number): Drawing {
  const across = drawAlong("LR", links, room);
  if (across.width <= room) return across;
  const down = drawAlong("TB", links, room);
  return down.width < across.width ? down : across;
}

function drawAlong(rankdir: "LR" | "TB", links: Link[], room: number): Drawing {
  const isAcross = rankdir === "LR";
  const ids = [...new Set(links.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
  const graph = new Graph();
  const gaps = { nodesep: GAP, edgesep: GAP, ranksep: isAcross ? 48 : 38 };
  graph.setGraph({ rankdir, ...gaps, marginx: MARGIN, marginy: MARGIN });
  for (const id of ids) graph.setNode(String(id), { ...NODE });
  for (const { from, to } of links) graph.setEdge(String(from), String(to), {});
  layout(graph);

  const centre = (id: number): Point => graph.node(String(id));
  // Every second point lies in a rank of boxes, and the link must go straight through there.
  const lanesOf = ({ from, to }: Link): Point[] => {
    const route: Point[] = graph.edge(String(from), String(to)).points;
    return route.slice(1, -1).filter((_, index) => index % 2 === 1);
  };
  const { width: natural = 0, height = 0 } = graph.graph();
  const places = [
    ...ids.map((id) => ({ centre: centre(id), width: NODE.width + GAP })),
    ...links.flatMap(lanesOf).map((lane) => ({ centre: lane, width: GAP })),
  ];
  const width = isAcross || natural <= room ? natural : squeeze(places, natural, room);

  const [along, half] = isAcross
    ? (["x", NODE.width / 2] as const)
    : (["y", NODE.height / 2] as const);
  const moved = (point: Point, by: number) => ({ ...point, [along]: point[along] + by });
  const curveOf = (link: Link) => {
    const [from, to] = [centre(link.from), centre(link.to)];
    const step = to[along] > from[along] ? half : -half;
    const passes = lanesOf(link).flatMap((point) => [moved(point, -step), moved(point, step)]);
    return { link, path: curveThrough([moved(from, step), ...passes, moved(to, -step)], along) };
  };
  const cornerOf = ({ x, y }: Point) => ({ x: x - NODE.width / 2, y: y - NODE.height / 2 });
  const corners = new Map(ids.map((id) => [id, cornerOf(centre(id))]));
  return { width, height, corners, curves: links.map(curveOf) };
}

/** It leaves and reaches each point in the direction of the flow. */
function curveThrough(points: Point[], along: "x" | "y"): string {
  const written = ({ x, y }: Point) => `${x} ${y}`;
  const steps = points.map((point, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${written(point)}`;
    const middle = { [along]: (previous[along] + point[along]) / 2 };
    return `C${[{ ...previous, ...middle }, { ...point, ...middle }, point].map(written).join(" ")}`;
  });
  return steps.join("");
}
