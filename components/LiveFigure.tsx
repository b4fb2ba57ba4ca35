import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FigureContext, type FigureState } from './figure-state.ts';
import { hydrateFigure } from './figure.ts';

/** A live figure that a tool makes in the browser. The inspector opens after it, inside a wrapper that it owns. */
export function LiveFigure({
  id,
  caption,
  children,
}: {
  id: string;
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const [state, setState] = useState<FigureState>();
  useLayoutEffect(() => {
    const made = hydrateFigure(element.current as HTMLElement, {});
    setState(made);
    return () => void (made.inspected.value = undefined);
  }, []);

  return (
    <div class="prose">
      <figure id={id} data-live data-tool ref={element}>
        {state && <FigureContext.Provider value={state}>{children}</FigureContext.Provider>}
        <figcaption>{caption}</figcaption>
      </figure>
    </div>
  );
}
