import type { MouseEvent } from "react";

/**
 * A click handler that ignores the rest of a double click. Being disabled while busy is not
 * enough: a local server answers between the two clicks, and the button then means the next thing.
 */
export function firstClick(action: () => void) {
  return (event: MouseEvent) => {
    if (event.detail <= 1) action();
  };
}
