import { expect, test } from "vitest";
import { draw, NODE } from "./layout";
import { type Link, withoutShortcuts } from "./links";
import { squeeze } from "./squeeze";

const links = (...pairs: [number, number][]): Link[] =>
  pairs.map(([from, to]) => ({ from, to, symbols: [], isMet: false }));

test("a link that a longer way implies is left out", () => {
  expect(withoutShortcuts(links([1, 3], [1, 2], [2, 3]))).toEqual(links([1, 2], [2, 3]));
});

test("a ring keeps its links, and is drawn", () => {
  const ring = withoutShortcuts(links([1, 2], [2, 1], [1, 3], [2, 3]));
  expect(ring).toEqual(links([1, 2], [2, 1], [2, 3]));
  expect(draw(ring, 900).curves.map(({ path }) => path.includes("NaN"))).not.toContain(true);
});

test("a chain that is too long for the window runs downwards", () => {
  const chain = links([1, 2], [2, 3], [3, 4]);
  expect(draw(chain, 2000).height).toBeLessThan(2 * NODE.height);
  expect(draw(chain, 400).width).toBeLessThan(2 * NODE.width);
});

test("rows are squeezed into the room, but never into each other", () => {
  const squeezed = (room: number) => {
    const places = [50, 850, 950].map((x) => ({ centre: { x, y: 0 }, width: 100 }));
    return [squeeze(places, 1000, room), ...places.map(({ centre }) => centre.x)];
  };
  expect(squeezed(500)).toEqual([500, 50, 350, 450]);
  expect(squeezed(200)).toEqual([300, 50, 150, 250]);
});
