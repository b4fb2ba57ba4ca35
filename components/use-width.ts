import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** An element's width in CSS pixels; undefined until it has been measured. */
export function useWidth(element: RefObject<Element>): ReadonlySignal<number | undefined> {
  const width = useSignal<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => (width.value = entry?.contentRect.width || undefined));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return width;
}
