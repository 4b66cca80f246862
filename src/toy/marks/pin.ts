import type { Vector } from '../model/geometry';
import { plot } from '../picture/paths';
import type { Scene } from '../picture/scene';

/** Marks keep about their size on the screen as the camera goes close. */
export function markScale({ nearness }: Scene): number {
  return 1 / (1 + nearness);
}

/** The transform that stands a mark, upright, at a point on the screen. */
export function pinnedAt(scene: Scene, point: Vector, size = 1): string {
  return `translate(${plot(point)})scale(${Math.round(200 * size * markScale(scene)) / 200})`;
}
