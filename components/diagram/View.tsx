import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useFigure } from '../figure-state.ts';
import type { IslandProps } from '../island.ts';
import { find } from '../state/model.ts';

/** Draws once, and after that only while the figure is in view, so that off screen it reads no live value. */
export function useWhileVisible(draw: () => JSX.Element): JSX.Element {
  const drawn = useRef<JSX.Element>();
  if (useFigure().visible.value || !drawn.current) drawn.current = draw();
  return drawn.current;
}

/** One of the model's views: a function, without hooks, that draws from live values. */
export function View({ model, of }: IslandProps<{ of: string }>): JSX.Element {
  return useWhileVisible(find(model, of) as () => JSX.Element);
}
