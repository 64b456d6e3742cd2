export interface Point {
  x: number;
  y: number;
}

interface Place {
  centre: Point;
  width: number;
}

/**
 * Moves a drawing's places closer, keeping each row's order, and returns its new width: `room`,
 * unless its fullest row needs more. The layout library spreads rows out to keep links straight.
 */
export function squeeze(places: Place[], natural: number, room: number): number {
  const rows = [...new Set(places.map(({ centre }) => centre.y))].map((y) =>
    places.filter(({ centre }) => centre.y === y).sort((a, b) => a.centre.x - b.centre.x),
  );
  const width = Math.max(room, ...rows.map((row) => row.reduce((sum, it) => sum + it.width, 0)));
  for (const row of rows) {
    let left = 0;
    for (const place of row) {
      place.centre.x = Math.max((place.centre.x * width) / natural, left + place.width / 2);
      left = place.centre.x + place.width / 2;
    }
    let right = width;
    for (const place of row.reverse()) {
      place.centre.x = Math.min(place.centre.x, right - place.width / 2);
      right = place.centre.x - place.width / 2;
    }
  }
  return width;
}
