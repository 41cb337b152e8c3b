import { type Box, boxAround, clamp, distance, type Point, type Size } from "./geometry";

const cellsAcross = 128;

/** Finds the items in a part of the plan without looking at the rest. */
export class Grid<Item extends Point> {
  private readonly cells: (Item[] | undefined)[] = new Array<undefined>(cellsAcross ** 2);
  private readonly cellSize: number;

  constructor(plan: Size, items: readonly Item[]) {
    this.cellSize = Math.max(200, plan.width / cellsAcross, plan.height / cellsAcross);
    for (const item of items) {
      (this.cells[this.cellOf(item.y) * cellsAcross + this.cellOf(item.x)] ??= []).push(item);
    }
  }

  within({ left, top, right, bottom }: Box): Item[] {
    const found: Item[] = [];
    const [firstColumn, lastColumn, lastRow] = [this.cellOf(left), this.cellOf(right), this.cellOf(bottom)];
    for (let row = this.cellOf(top); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (const item of this.cells[row * cellsAcross + column] ?? []) {
          if (item.x >= left && item.x <= right && item.y >= top && item.y <= bottom) found.push(item);
        }
      }
    }
    return found;
  }

  /** How many items `within` would look at, which is a few more than it finds. */
  about({ left, top, right, bottom }: Box): number {
    let count = 0;
    const [firstColumn, lastColumn, lastRow] = [this.cellOf(left), this.cellOf(right), this.cellOf(bottom)];
    for (let row = this.cellOf(top); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        count += this.cells[row * cellsAcross + column]?.length ?? 0;
      }
    }
    return count;
  }

  nearest(point: Point, reach: number): Item | undefined {
    return cheapest(this.within(boxAround(point, reach)), (item) =>
      distance(item, point) <= reach ? distance(item, point) : Infinity,
    );
  }

  private cellOf(position: number): number {
    return clamp(Math.floor(position / this.cellSize), 0, cellsAcross - 1);
  }
}

/** The item to move to with an arrow key: near, and rather straight ahead than off to the side. */
export function neighbour<Item extends Point>(items: readonly Item[], from: Point, direction: Point) {
  return cheapest(items, (item) => {
    const [dx, dy] = [item.x - from.x, item.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y - dy * direction.x);
    return ahead > 0 && aside < 3 * ahead ? ahead + 2 * aside : Infinity;
  });
}

function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}
